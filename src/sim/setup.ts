import type { Biome } from '../content/stage';

export const MODES = ['classic', 'endless'] as const;
export type Mode = (typeof MODES)[number];

/** With the commands, all that decides a game. */
export interface Setup {
  mode: Mode;
  /** From 1. */
  stage: number;
  seed: string;
  /** The biome of Endless stage 1. */
  biome: Biome;
  players: 1 | 2;
}

export const DEFAULT_SETUP: Readonly<Setup> = { mode: 'classic', stage: 1, seed: 'beacon', biome: 'grass', players: 1 };
