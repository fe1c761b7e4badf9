import { HULL } from '../../content/rules';
import type { Point } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import type { Direction } from '../command';
import { CELLS_PER_TILE, sweep, terrainAt } from '../field';
import { ahead, directionOf, gapAlong, HEADINGS, overlap, TOUCH, turned } from '../geometry';
import type { Game, Hull } from '../state';

const HULL_SPAN = 2 * HULL.halfWidth;

/** Whether a box of this half-width would overlap a hull on the field. */
export function occupied(game: Game, centre: Point, half: number = HULL.halfWidth): boolean {
  const touches = (hull: Hull): boolean => overlap(hull, centre, half + HULL.halfWidth);
  return game.enemies.some(touches) || game.players.some((player) => player.status === 'active' && touches(player));
}

/** How far a hull travels before it touches another. */
export function gapToHulls(game: Game, hull: Hull, direction: Direction): number {
  const heading = HEADINGS[direction];
  let gap = Infinity;
  for (const other of game.enemies) {
    if (other !== hull) gap = Math.min(gap, gapAlong(hull, heading, other, HULL_SPAN));
  }
  for (const other of game.players) {
    if (other !== hull && other.status === 'active') gap = Math.min(gap, gapAlong(hull, heading, other, HULL_SPAN));
  }
  return gap;
}

export function onIce(game: Game, hull: Hull): boolean {
  return terrainAt(game.field, hull) === Terrain.ice;
}

/** Turns and moves a hull for one tick, and says whether it got anywhere. It never ends inside a solid or a hull. */
export function drive(game: Game, hull: Hull, direction: Direction | null, speed: number): boolean {
  if (direction) hull.facing = direction;
  const heading = HEADINGS[hull.facing];
  const throttle = direction ? speed : 0;
  const grip = onIce(game, hull) ? HULL.iceGrip / TICKS_PER_SECOND : Infinity;
  const { velocity } = hull;
  velocity.x = approach(velocity.x, heading.x * throttle, grip);
  velocity.y = approach(velocity.y, heading.y * throttle, grip);

  const movedX = velocity.x !== 0 && coast(game, hull, 'x');
  const movedY = velocity.y !== 0 && coast(game, hull, 'y');
  if (movedX || movedY) return true;
  return direction !== null && slidePastCorner(game, hull, speed / TICKS_PER_SECOND);
}

function approach(value: number, target: number, most: number): number {
  return Math.abs(target - value) <= most ? target : value + Math.sign(target - value) * most;
}

/** Follows the velocity along one axis. A collision takes that part of the velocity away. */
function coast(game: Game, hull: Hull, axis: 'x' | 'y'): boolean {
  const speed = hull.velocity[axis];
  const wanted = Math.abs(speed) / TICKS_PER_SECOND;
  const moved = advance(game, hull, directionOf(axis, speed), wanted);
  if (moved < wanted) hull.velocity[axis] = 0;
  return moved > 0;
}

/** Moves a hull as far as it can go, up to `wanted` tiles, without turning it. */
export function advance(game: Game, hull: Hull, direction: Direction, wanted: number): number {
  const wall = sweep(game.field, hull, HULL.halfWidth, direction, wanted, stopsHulls);
  const tiles = Math.min(wanted, wall, gapToHulls(game, hull, direction));
  if (tiles < TOUCH / 2) return 0;
  const heading = HEADINGS[direction];
  hull.x += heading.x * tiles;
  hull.y += heading.y * tiles;
  return tiles;
}

/** Moves a hull that is stopped by the edge of a wall sideways, towards the gap beside it. */
function slidePastCorner(game: Game, hull: Hull, stride: number): boolean {
  const wallAhead = (from: Point): boolean =>
    sweep(game.field, from, HULL.halfWidth, hull.facing, TOUCH, stopsHulls) < Infinity;
  if (!wallAhead(hull)) return false;

  for (const quarters of [1, -1]) {
    const side = turned(hull.facing, quarters);
    const { along, sign } = HEADINGS[side];
    // The shift that brings the hull's trailing side onto the next line between cells.
    const trailing = hull[along] * sign - HULL.halfWidth;
    const shift = (Math.floor((trailing + TOUCH) * CELLS_PER_TILE) + 1) / CELLS_PER_TILE - trailing;
    if (shift > HULL.slide + TOUCH || wallAhead(ahead(hull, side, shift))) continue;
    if (sweep(game.field, hull, HULL.halfWidth, side, shift - TOUCH, stopsHulls) < Infinity) continue;
    return advance(game, hull, side, Math.min(stride, shift)) > 0;
  }
  return false;
}
