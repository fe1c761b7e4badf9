import { MathUtils } from 'three';
import type { Siege } from '../../sim/siege/state';

/** Raiders on the field. */
const CROWD = { from: 12, full: 36 };

/** From 0 to 1: how far the marks round raiders should give way, so that the raiders themselves stay in sight. */
export function crowding({ raiders }: Siege): number {
  return MathUtils.smoothstep(raiders.length, CROWD.from, CROWD.full);
}
