import type { CustomStage } from '../content/custom-stage';
import type { TierName } from '../content/siege/names';
import type { Biome } from '../content/stage';
import type { WeaponId } from '../content/weapons/names';

export const MODES = ['classic', 'endless', 'siege'] as const;
export type Mode = (typeof MODES)[number];

/** With the commands, all that decides a game. */
export interface Setup {
  mode: Mode;
  /** From 1. In Siege it counts through `SIEGE_STAGE_IDS`. */
  stage: number;
  seed: string;
  /** The biome of Endless stage 1. */
  biome: Biome;
  players: 1 | 2;
  /** Only in Siege: the tier, and the cards that were bought with gold. */
  tier?: TierName;
  unlocked?: readonly string[];
  /** Only in Siege: each seat's weapon. One that is missing is the pistol. */
  weapons?: readonly WeaponId[];
  /** Only in Endless: weapon crates drop. */
  arsenal?: boolean;
  /** Only with two players: the bot drives the second tank. The rules are those of co-op. */
  partner?: true;
  /** Only in Classic: this one stage is played in the campaign's stead, at the pace of stage number `stage`. */
  custom?: CustomStage;
}

export const DEFAULT_SETUP: Readonly<Setup> = { mode: 'classic', stage: 1, seed: 'beacon', biome: 'grass', players: 1 };
