import type { Biome, Stage } from './stage';

/** A stage that a player has made. */
export interface CustomStage extends Pick<Stage, 'wave' | 'gates' | 'starts' | 'rows'> {
  name: string;
  biome: Biome;
}

export const CUSTOM_LIMITS = {
  /** UTF-16 units of a name. */
  name: 40,
  gates: 6,
  /** Stages in a profile. */
  saved: 100,
} as const;
