import { isSiege } from '../siege/state';
import type { Game } from '../state';

export const LANDMARK_KINDS = ['wave', 'boss', 'hit'] as const;

/** A moment that a viewer may want to find: a wave's start, a boss's arrival, or a hit on the beacon. */
export interface Landmark {
  kind: (typeof LANDMARK_KINDS)[number];
  /** Ticks from the start of the run. */
  position: number;
}

/** What happened in a game's latest tick. */
export function landmarksOf(game: Game): Landmark['kind'][] {
  const kinds: Landmark['kind'][] = [];
  for (const { type } of isSiege(game) ? game.news : []) {
    if (type === 'waveBegan') kinds.push('wave');
    if (type === 'bossArrived') kinds.push('boss');
  }
  if (game.events.some(({ type }) => type === 'beaconHit')) kinds.push('hit');
  return kinds;
}
