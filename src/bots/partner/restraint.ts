import { DRUM, GUNS, PLAYER, SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import { stopsShells } from '../../content/terrain';
import { WEAPONS } from '../../content/weapons/weapons';
import { gunOf } from '../../sim/arcade/players';
import { sweep } from '../../sim/field';
import { distance } from '../../sim/geometry';
import type { Game, Player } from '../../sim/state';
import type { Stance } from '../../sim/weapons/reach';
import { HIT_SPAN } from '../aim';
import { backfires, drumsOf } from './drums';
import { couldIntercept, humanOf } from './human';
import { asideOf, flightOf, furthestFlightOf, inLine, leadOf, SLACK } from './lanes';

/** Tiles from the beacon's centre to the outside of its ring. */
export const RING = 2;
/** Tiles to the side of a shell's line within which the strip that it breaks may reach the ring. */
const STRIP = 0.5;
/** Tiles within which a wall is struck before anything new can take it away. */
const POINT_BLANK = 1.8;

/** Whether a shell could touch the ring, which counts as standing even where it is down: a girder may raise it. */
export function meetsRing(beacon: Point, from: Stance, length: number, spread: number = 0): boolean {
  const lead = leadOf(from, beacon);
  const nose = length + SHELL_HALF_WIDTH + SLACK;
  return asideOf(from, beacon) < RING + STRIP + SLACK + spread && lead > -RING && lead - RING < nose;
}

/** Whether a shell flies some tiles with no wall in its way, and none that could rise there. */
function isClear({ field, beacon, effects, supplies }: Game, from: Stance, length: number): boolean {
  if (effects.girder > 0 || beacon.unbuilt.length > 0 || supplies.some(({ kind }) => kind === 'girder')) return false;
  return sweep(field, from, SHELL_HALF_WIDTH + SLACK, from.facing, length + SLACK, stopsShells) === Infinity;
}

/** Whether something may clear a whole stretch of wall at any moment. */
function razing(game: Game): boolean {
  const wrecker = game.arsenal?.mounts.some(
    (mount) => mount && mount.state !== 'idle' && ['debug_hammer', 'formatter_9000'].includes(mount.weapon),
  );
  return game.fuses.length > 0 || !!wrecker;
}

/** Tiles that a shell may fly, should it hit no tank. */
function reckonedFlight(game: Game, from: Stance): number {
  const flight = flightOf(game.field, from);
  const quiet = flight < POINT_BLANK && !razing(game) && game.shells.every((shell) => distance(shell, from) > 5);
  return quiet ? flight : furthestFlightOf(game.field, from, razing(game));
}

/**
 * Whether the bot's shell spares the beacon, its ring and the human, by itself and through the drums, whatever the
 * human does next. `sure` is the distance at which it is certain to have hit something.
 */
export function mayFire(game: Game, bot: Player, from: Stance, sure: number = Infinity): boolean {
  const length = Math.min(sure, reckonedFlight(game, from));
  const speed = gunOf(bot).shellSpeed;
  if (meetsRing(game.beacon, from, length) && !(sure < Infinity && isClear(game, from, sure))) return false;
  if (couldIntercept(game, { ...from, length, speed })) return false;
  const lit = drumsOf(game.field).filter((drum) => inLine(from, length, drum, 0.5 + SHELL_HALF_WIDTH + 2 * SLACK));
  return !backfires(game, bot, lit, length / speed);
}

const FASTEST_SHELL = Math.max(...GUNS.map(({ shellSpeed }) => shellSpeed));

/** Whether anything else of ours might remove a target within `time` seconds, and so let a shell fly on. */
export function isContested(game: Game, target: Point, time: number): boolean {
  const drift = 2 * PLAYER.boostedSpeed * time;
  const span = HIT_SPAN + drift;
  if (game.shells.some((shell) => shell.seat !== null && inLine(shell, shell.speed * time, target, span))) return true;
  if (game.fuses.some((fuse) => distance(fuse, target) < 2 * DRUM.radius + drift)) return true;
  const flared = game.supplies.some(
    (supply) =>
      supply.kind === 'flare' &&
      game.players.some((tank) => distance(tank, supply) < drift + (tank.effects.magnet > 0 ? SUPPLY.magnetRange : 2)),
  );
  if (flared) return true;

  const { arsenal } = game;
  if (arsenal && arsenal.shots.length + arsenal.charges.length > 0) return true;
  if (arsenal?.mounts.some((mount) => mount && mount.state !== 'idle')) return true;
  if (game.enemies.some(({ hack }) => hack && hack.infected + hack.turned + hack.knocked > 0)) return true;

  const human = humanOf(game);
  if (!human) return false;
  const mount = arsenal?.mounts[human.seat];
  if (mount && distance(human, target) < WEAPONS[mount.weapon].reach + span) return true;
  const [east, south] = [Math.abs(human.x - target.x), Math.abs(human.y - target.y)];
  return Math.min(east, south) < span && Math.max(east, south) < span + FASTEST_SHELL * time;
}
