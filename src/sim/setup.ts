import type { CustomStage } from '../content/custom-stage';
import type { TierName } from '../content/siege/names';
import type { Biome, Point } from '../content/stage';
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

/** A setup is part of the hash. This gives each game one spelling: its keys in one order, and none that it doesn't use. */
export function tidySetup(setup: Setup): Setup {
  const { mode, stage, seed, biome, players, tier, unlocked, weapons, arsenal, partner, custom } = setup;
  return {
    ...{ mode, stage, seed, biome, players },
    ...(mode === 'siege' && { tier, unlocked, weapons }),
    ...(mode === 'endless' && arsenal && { arsenal }),
    ...(players === 2 && partner && { partner }),
    ...(mode === 'classic' && custom && { custom: tidyStage(custom) }),
  };
}

function tidyStage({ name, biome, wave, gates, starts, rows }: CustomStage): CustomStage {
  const place = ({ x, y }: Point): Point => ({ x, y });
  return { name, biome, wave, gates: gates.map(place), starts: [place(starts[0]), place(starts[1])], rows };
}
