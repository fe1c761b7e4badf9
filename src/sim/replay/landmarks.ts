import { seconds } from '../../content/time';
import { isSiege } from '../siege/state';
import type { Game } from '../state';

export const LANDMARK_KINDS = ['wave', 'boss', 'hit', 'loss'] as const;

/** A moment that a viewer may want to find: a wave's start, a boss's arrival, a hit on the beacon, or a life lost. */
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
  // Siege has no lives to lose.
  if (!isSiege(game) && game.events.some(({ type }) => type === 'playerDestroyed')) kinds.push('loss');
  return kinds;
}

/** Ticks of what led up to a landmark that are shown before it. */
const LEAD_IN = seconds(2);

/**
 * Where to begin watching the landmark that is nearest to a position, if one is within reach. Waves are left out, as
 * they would leave no place on a long bar that isn't near one.
 */
export function cueNear(landmarks: readonly Landmark[], position: number, reach: number): number | null {
  const away = (landmark: Landmark): number => Math.abs(landmark.position - position);
  const [nearest] = landmarks
    .filter((landmark) => landmark.kind !== 'wave' && away(landmark) <= reach)
    .sort((a, b) => away(a) - away(b));
  return nearest ? Math.max(0, nearest.position - LEAD_IN) : null;
}
