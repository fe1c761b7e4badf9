import { seconds } from '../time';

export type HazardName = 'sandstorm' | 'freeze' | 'presses';

export const SANDSTORM = {
  /** Ticks. It sweeps in, holds, and sweeps out for as long as it took to come. */
  calm: seconds(20),
  sweep: seconds(4),
  hold: seconds(8),
  /** The share of its range that a tower loses under it. */
  rangeLoss: 0.4,
  /** Tiles beyond the field at which an edge starts and ends. More than a ripple's height. */
  margin: 6,
  /** An edge's S: tiles to either side, tiles from crest to crest, and ticks that a crest takes to travel that far. */
  ripple: { height: 1.6, length: 17, period: seconds(3) },
  /** The haze as it comes and goes. It is 1 at the midpoint. */
  faint: 0.3,
  /** Tiles that the camera sways by at the densest, and ticks to a sway. */
  sway: { reach: 0.3, period: seconds(2.6) },
} as const;

export const FREEZE = {
  /** Ticks. The thaw is the longer, so a raider that the ice lures back still gains ground. */
  thawed: seconds(28),
  frozen: seconds(14),
  /** The last ticks of the ice, in which it cracks. */
  cracking: seconds(3),
} as const;

export const PRESSES = {
  /** Ticks from one fall to the next, and of warning before it. */
  period: seconds(7),
  warning: seconds(1.5),
  /** The share of its full hit points that a raider loses, and of its full armour that a tank does. */
  crush: 0.3,
  crushTank: 0.6,
} as const;
