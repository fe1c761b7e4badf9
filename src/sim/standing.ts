import type { Targeting, TowerKind } from '../content/siege/names';
import type { WeaponId } from '../content/weapons/names';

/** What a run has earned, in terms that outlast a change of rules. A run can go on from this and its setup alone. */
export interface Standing {
  score: number;
  lives: number;
  /** By seat. */
  keepers: Keeper[];
  siege?: SiegeStanding;
}

export interface Keeper {
  /** It waits for an extra life. */
  out: boolean;
  cogs: number;
  hits: number;
  weapon: WeaponId | null;
}

export interface SiegeStanding {
  cleared: number;
  health: number;
  scrap: number;
  level: number;
  experience: number;
  /** Banked, and taken: a card is there once for each copy. */
  picks: number;
  cards: string[];
  towers: { kind: TowerKind; plot: number; level: number; targeting: Targeting; spent: number }[];
}
