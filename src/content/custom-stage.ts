import type { Biome, Stage, Wave } from './stage';

/** A stage that a player has made. */
export interface CustomStage extends Pick<Stage, 'wave' | 'gates' | 'starts' | 'rows'> {
  name: string;
  biome: Biome;
}

export const CUSTOM_LIMITS = {
  /** UTF-16 units of a name. */
  name: 40,
  gates: 6,
  /** Stages in a profile, or in one file. */
  saved: 100,
  /** Bytes of a file. */
  file: 256_000,
  /** Characters that a stage takes in a link, and the bytes that they may unpack to. */
  link: 4000,
  unpacked: 16_000,
} as const;

/** That of an empty stage, and of a written one that names no other. */
export const USUAL_WAVE: Wave = [
  [6, 'scrapper'],
  [2, 'skitter'],
  [4, 'scrapper'],
  [2, 'lancer'],
  [4, 'scrapper'],
  [2, 'anvil'],
];
export const USUAL_BIOME: Biome = 'grass';
