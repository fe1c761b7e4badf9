import { seconds } from '../time';
import type { TowerKind } from './names';

export { TOWER_EFFECTS, TOWERS } from './tower-tables';

/** Each tower's accent: on its model, its shots, its ring and its button. */
export const TOWER_COLOURS: Record<TowerKind, string> = {
  cannon: '#d9c9a0',
  mortar: '#e08a3c',
  frost: '#8fdcff',
  flame: '#ff6a2e',
  dart: '#8fe04a',
  ricochet: '#ff8ac8',
  tesla: '#b79bff',
  sniper: '#5fe6c4',
  beacon: '#ffd980',
};

export const TOP_LEVEL = 100;

export const PRICES = {
  /** Shares of a tower's price: what its second level costs, and what each later one costs more. */
  level: 0.3,
  levelRise: 0.008,
  /** The share of what was spent that a sale returns. A tower that has never fired returns all. */
  refund: 0.7,
} as const;

export const SHOTS = {
  /** Tiles a second. */
  speed: 18,
  discSpeed: 13,
  /** Tiles within which a disc finds its next raider. */
  bounceRange: 3.5,
  /** Ticks that a mortar's bomb is in the air. */
  lob: seconds(0.8),
  /** Tiles to either side of a jet's line that it burns. */
  jetHalfWidth: 0.8,
  /** Ticks between looks, for a tower with nothing in range. */
  lookAgain: seconds(0.05),
} as const;
