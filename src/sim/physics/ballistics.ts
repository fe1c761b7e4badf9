import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import { stopsShells } from '../../content/terrain';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { sweep } from '../field';
import { gapAlong, HEADINGS } from '../geometry';
import type { Enemy, Game, Hull, Player, Shell } from '../state';
import { isTurned } from '../weapons/hacks';

const HIT_SPAN = HULL.halfWidth + SHELL_HALF_WIDTH;
const AXES = ['x', 'y'] as const;

export interface Contact {
  /** Tiles from the shell. */
  gap: number;
  /** Null for terrain or the edge. */
  hull: Player | Enemy | null;
}

/** Starts a shell in the middle of the hull, so that it can't skip a wall that the barrel pokes through. */
export function fire(game: Game, hull: Hull, shot: Pick<Shell, 'seat' | 'speed' | 'heavy'>): void {
  const { x, y, facing } = hull;
  game.shells.push({ id: game.nextId++, owner: hull.id, x, y, facing, flown: 0, ...shot });
  game.events.push({ type: 'fired', at: spot(hull), hull: hull.id, seat: shot.seat, facing });
}

export function shellsInFlight(game: Game, hull: Hull): number {
  let count = 0;
  for (const shell of game.shells) if (shell.owner === hull.id) count++;
  return count;
}

/** The first thing that a shell touches within `limit` tiles. Enemies' shells pass through enemies, ours through turncoats. */
export function nearestContact(game: Game, shell: Shell, limit: number): Contact | null {
  const heading = HEADINGS[shell.facing];
  let gap = sweep(game.field, shell, SHELL_HALF_WIDTH, shell.facing, limit, stopsShells);
  let hull: Contact['hull'] = null;
  for (const player of game.players) {
    if (player.status !== 'active' || player.id === shell.owner) continue;
    const playerGap = gapAlong(shell, heading, player, HIT_SPAN);
    if (playerGap >= gap) continue;
    gap = playerGap;
    hull = player;
  }
  for (const enemy of game.enemies) {
    if (shell.seat === null || isTurned(enemy)) continue;
    const enemyGap = gapAlong(shell, heading, enemy, HIT_SPAN);
    if (enemyGap >= gap) continue;
    gap = enemyGap;
    hull = enemy;
  }
  return gap <= limit ? { gap, hull } : null;
}

/** The fraction of the coming tick at which two shells first touch, by their relative motion; null if they don't. */
export function meetingTime(a: Shell, b: Shell): number | null {
  const span = 2 * SHELL_HALF_WIDTH;
  let enter = 0;
  let leave = 1;
  for (const axis of AXES) {
    const offset = b[axis] - a[axis];
    const closing = (HEADINGS[a.facing][axis] * a.speed - HEADINGS[b.facing][axis] * b.speed) / TICKS_PER_SECOND;
    if (closing === 0) {
      if (Math.abs(offset) >= span) return null;
      continue;
    }
    const near = (offset - span) / closing;
    const far = (offset + span) / closing;
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
  return enter <= leave ? enter : null;
}
