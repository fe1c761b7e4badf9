import { DRUM, HULL, SHELL_HALF_WIDTH } from '../content/rules';
import type { Point } from '../content/stage';
import { FIELD_SIZE, stopsShells, Terrain } from '../content/terrain';
import { gunOf } from '../sim/arcade/players';
import type { Direction } from '../sim/command';
import { sweep } from '../sim/field';
import { distance, gapTo } from '../sim/geometry';
import type { Enemy, Game, Player } from '../sim/state';

/** How near a shell's line must pass a hull's centre to hit it. */
export const HIT_SPAN = HULL.halfWidth + SHELL_HALF_WIDTH;

/** Tiles that a shell flies before terrain stops it. */
export function range(game: Game, from: Point, direction: Direction): number {
  return sweep(game.field, from, SHELL_HALF_WIDTH, direction, FIELD_SIZE, stopsShells);
}

/** Where an enemy that drives on will be when a shell fired now gets there. */
export function whereMet(player: Player, enemy: Enemy): Point {
  const flight = Math.max(0, distance(player, enemy) - HIT_SPAN) / gunOf(player).shellSpeed;
  return { x: enemy.x + enemy.velocity.x * flight, y: enemy.y + enemy.velocity.y * flight };
}

/** Whether a shot that ends after `gap` tiles spares the beacon, its ring, the partner and the shooter. */
export function safeShot(game: Game, player: Player, direction: Direction, gap: number): boolean {
  const reach = gap + 0.01;
  if (gapTo(player, direction, game.beacon, 2 + SHELL_HALF_WIDTH) <= reach && !leavesRing(game, player, direction)) {
    return false;
  }
  const near = Math.min(reach, DRUM.radius + 1);
  if (sweep(game.field, player, SHELL_HALF_WIDTH, direction, near, (terrain) => terrain === Terrain.drum) < Infinity) {
    return false;
  }
  return game.players.every(
    (other) => other === player || other.status !== 'active' || gapTo(player, direction, other, HIT_SPAN) > reach,
  );
}

/** A hull that stands in a broken ring may shoot along it, as long as the beacon itself is out of line. */
function leavesRing(game: Game, player: Player, direction: Direction): boolean {
  const inRing = gapTo(player, direction, game.beacon, 2 + SHELL_HALF_WIDTH) === 0;
  return inRing && gapTo(player, direction, game.beacon, 1 + SHELL_HALF_WIDTH) === Infinity;
}
