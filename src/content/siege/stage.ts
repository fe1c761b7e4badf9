import type { Landscape } from '../stage';
import type { HazardName } from './hazards';
import type { BossKind, TroopKind } from './names';

/** How many of each. They leave the gates mixed evenly. */
export type Muster = Partial<Record<TroopKind, number>>;

export interface SiegeStage {
  biome: Landscape;
  /** Gold to unlock it. */
  price: number;
  /** Scrap to begin with. */
  scrap: number;
  /** A factor on hit points, which makes up for the length of its ways. */
  toughness: number;
  hazard?: HazardName;
  /**
   * 13 rows of 13 plots, each 2×2 tiles, north first. Beside the terrain letters: `G` a gate, `1` and `2` the starts,
   * `P` a press.
   */
  plots: readonly string[];
  waves: readonly Muster[];
  /** By wave. */
  bosses: Readonly<Record<number, BossKind>>;
}
