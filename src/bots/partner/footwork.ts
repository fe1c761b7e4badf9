import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { stopsHulls } from '../../content/terrain';
import { seconds, TICKS_PER_SECOND } from '../../content/time';
import { DIRECTIONS, type Direction } from '../../sim/command';
import { sweep } from '../../sim/field';
import { ahead, directionOf, gapTo, HEADINGS, overlap, turned } from '../../sim/geometry';
import { gapToHulls, onIce } from '../../sim/physics/driving';
import type { Game, Player, Shell } from '../../sim/state';
import { HIT_SPAN, range } from '../aim';
import { grasps, type Prize } from './claims';
import { speedOf } from './human';
import { asideOf, inLine, leadOf } from './lanes';

/** A way to drive, or null to stand. */
export type Move = Direction | null;
export const MOVES: readonly Move[] = [null, ...DIRECTIONS];

/** Ticks between the points of a track, and ticks that it looks ahead. */
export const STRIDE = 2;
const HORIZON = seconds(0.6);
/** Tiles that it keeps between its hull and a passing shell, where it can. */
const MARGIN = 0.14;

/** Tiles that the bot can drive from a point, up to `most`. */
export function roomFor(game: Game, bot: Player, direction: Direction, most: number, from: Point = bot): number {
  const wall = sweep(game.field, from, HULL.halfWidth, direction, most, stopsHulls);
  return Math.min(most, wall, gapToHulls(game, bot, direction));
}

/** Where holding a move takes the bot, every `STRIDE` ticks. On ice it skids. */
export function trackOf(game: Game, bot: Player, move: Move, ticks: number = HORIZON): Point[] {
  const step = STRIDE / TICKS_PER_SECOND;
  const speed = speedOf(bot);
  const grip = onIce(game, bot) ? HULL.iceGrip * step : Infinity;
  const track = Array.from({ length: Math.ceil(ticks / STRIDE) }, () => ({ x: bot.x, y: bot.y }));
  for (const axis of ['x', 'y'] as const) {
    const throttle = move ? HEADINGS[move][axis] * speed : 0;
    let velocity = grip === Infinity ? throttle : bot.velocity[axis];
    if (velocity === 0 && throttle === 0) continue;
    const room = (sign: number): number => roomFor(game, bot, directionOf(axis, sign), speed * step * track.length);
    const [least, most] = [-room(-1), room(1)];
    let gone = 0;
    for (const point of track) {
      velocity += Math.max(-grip, Math.min(grip, throttle - velocity));
      gone = Math.max(least, Math.min(most, gone + velocity * step));
      point[axis] += gone;
    }
  }
  return track;
}

export interface Incoming {
  shell: Shell;
  /** Tiles before a wall stops it. */
  length: number;
}

/** The enemy's shells that may come near, and that none of ours is about to meet. */
export function incoming(game: Game, bot: Player): Incoming[] {
  if (bot.effects.umbrella > HORIZON) return [];
  const reach = HIT_SPAN + (speedOf(bot) * HORIZON) / TICKS_PER_SECOND;
  const answered = (shell: Shell): boolean =>
    game.shells.some(
      (ours) =>
        ours.seat !== null &&
        ours.facing === turned(shell.facing, 2) &&
        asideOf(ours, shell) < 2 * SHELL_HALF_WIDTH &&
        leadOf(ours, shell) > 0 &&
        leadOf(ours, bot) < 0 &&
        range(game, ours, ours.facing) > leadOf(ours, shell) - 2 * SHELL_HALF_WIDTH &&
        game.enemies.every((enemy) => gapTo(ours, ours.facing, enemy, HIT_SPAN) > leadOf(ours, shell) / 2),
    );
  return game.shells
    .filter((shell) => shell.seat === null && inLine(shell, (shell.speed * HORIZON) / TICKS_PER_SECOND, bot, reach))
    .filter((shell) => !answered(shell))
    .map((shell) => ({ shell, length: range(game, shell, shell.facing) }));
}

/** How badly a shell meets a track: 0 for a clean miss, under 1 for a graze, and from 1 to 2 the sooner it hits. */
export function harmOf({ shell, length }: Incoming, track: readonly Point[]): number {
  let harm = 0;
  for (const [index, point] of track.entries()) {
    const flown = (shell.speed * (index + 1) * STRIDE) / TICKS_PER_SECOND;
    const at = ahead(shell, shell.facing, Math.min(flown, length));
    if (overlap(at, point, HIT_SPAN + MARGIN / 3)) return 2 - index / track.length;
    if (overlap(at, point, HIT_SPAN + MARGIN)) harm = 0.1;
    if (flown >= length) break;
  }
  return harm;
}

/** Whether a move would take a prize that it should leave, even if it let go at once. */
export function poaches(game: Game, bot: Player, move: Move, left: readonly Prize[]): boolean {
  const near = left.filter((prize) => grasps(bot, bot, prize, 3));
  if (near.length === 0) return false;
  const track = trackOf(game, bot, move, onIce(game, bot) ? HORIZON : 2 * STRIDE);
  return near.some((prize) => track.some((point) => grasps(bot, point, prize, 0.01)));
}
