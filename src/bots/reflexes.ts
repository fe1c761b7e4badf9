import { DRUM, HULL, PLAYER, SHELL_HALF_WIDTH } from '../content/rules';
import { stopsHulls } from '../content/terrain';
import { seconds } from '../content/time';
import { canFire } from '../sim/arcade/players';
import { type Command, DIRECTIONS, type Direction } from '../sim/command';
import { sweep } from '../sim/field';
import { ahead, directionOf, distance, gapTo, HEADINGS, turned } from '../sim/geometry';
import { gapToHulls } from '../sim/physics/driving';
import type { Game, Player, Shell } from '../sim/state';
import { isTurned } from '../sim/weapons/hacks';
import { HIT_SPAN, range, safeShot, whereMet } from './aim';

/** Seconds before a hit at which the bot reacts to a shell. */
const ALERT = 0.7;
/** Tiles that it keeps between its hull and a passing shell. */
const MARGIN = 0.12;

const shielded = (player: Player): boolean => player.effects.umbrella > seconds(ALERT);

function roomFor(game: Game, player: Player, direction: Direction, tiles: number): boolean {
  const wall = sweep(game.field, player, HULL.halfWidth, direction, tiles, stopsHulls);
  return Math.min(wall, gapToHulls(game, player, direction)) > tiles;
}

/** The enemy shell that would first hit a hull standing at `at`, if one is about to. */
export function threatTo(game: Game, player: Player, at: Player | { x: number; y: number } = player): Shell | null {
  if (shielded(player)) return null;
  let soonest = ALERT;
  let threat: Shell | null = null;
  for (const shell of game.shells) {
    if (shell.seat !== null) continue;
    const gap = gapTo(shell, shell.facing, at, HIT_SPAN + MARGIN / 2);
    if (gap / shell.speed >= soonest || range(game, shell, shell.facing) < gap) continue;
    soonest = gap / shell.speed;
    threat = shell;
  }
  return threat;
}

/** Shoots an incoming shell down, or steps out of its line. */
export function parry(game: Game, player: Player): Command | null {
  const shell = threatTo(game, player);
  if (!shell) return null;
  const { across } = HEADINGS[shell.facing];
  const offset = player[across] - shell[across];
  const towards = turned(shell.facing, 2);
  const inLine = Math.abs(offset) < 2 * SHELL_HALF_WIDTH;
  if (inLine && canFire(game, player)) return { direction: towards, fire: true };
  const answered = game.shells.some(
    (ours) =>
      ours.seat !== null && ours.facing === towards && gapTo(ours, towards, shell, 2 * SHELL_HALF_WIDTH) < Infinity,
  );
  if (answered) return null;

  const time = gapTo(shell, shell.facing, player, HIT_SPAN + MARGIN) / shell.speed;
  const side = offset >= 0 ? 1 : -1;
  for (const sign of [side, -side]) {
    const tiles = HIT_SPAN + MARGIN - offset * sign;
    const direction = directionOf(across, sign);
    const inTime = (tiles - MARGIN) / PLAYER.speed <= time || !canFire(game, player);
    if (inTime && roomFor(game, player, direction, tiles)) return { direction, fire: false };
  }
  // No way out: line up with the shell, to shoot it.
  return inLine ? null : { direction: directionOf(across, -side), fire: false };
}

export function fleeBlast(game: Game, player: Player): Command | null {
  const fuse = game.fuses.find((drum) => distance(drum, player) < DRUM.radius + 0.4);
  if (!fuse || shielded(player)) return null;
  const [direction] = DIRECTIONS.filter((way) => roomFor(game, player, way, 0.2)).sort(
    (a, b) => distance(ahead(player, b, 1), fuse) - distance(ahead(player, a, 1), fuse),
  );
  return direction ? { direction, fire: false } : null;
}

/** Fires at the nearest enemy that will be in a clear line when the shell gets there. */
export function snapShot(game: Game, player: Player): Command | null {
  if (!canFire(game, player)) return null;
  let nearest = 14;
  let best: Direction | null = null;
  for (const enemy of game.enemies) {
    if (isTurned(enemy)) continue;
    const led = whereMet(player, enemy);
    for (const direction of DIRECTIONS) {
      const gap = gapTo(player, direction, led, HIT_SPAN - 0.1);
      if (gap >= nearest) continue;
      const wall = range(game, player, direction);
      // A far shot may miss, so all of its flight has to be safe.
      if (wall < gap - 0.1 || !safeShot(game, player, direction, gap < 2 ? gap - 0.1 : wall)) continue;
      nearest = gap;
      best = direction;
    }
  }
  return best ? { direction: best === player.facing ? null : best, fire: true } : null;
}
