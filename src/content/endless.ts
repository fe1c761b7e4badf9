import type { EnemyKind } from './enemies';
import type { Ramp } from './rules';
import type { Biome } from './stage';

export const DISTRICTS = ['river', 'fort', 'avenues', 'woods', 'icefield', 'depot'] as const;
export type District = (typeof DISTRICTS)[number];

/** The kind of map in each round of the three biomes. Read down the columns, no kind follows itself. */
export const BIOME_DISTRICTS: Record<Biome, readonly District[]> = {
  grass: ['river', 'woods', 'fort', 'avenues'],
  snow: ['icefield', 'river', 'woods', 'icefield'],
  industrial: ['depot', 'avenues', 'depot', 'fort'],
};

/** Chance that a wall is built of steel instead of brick. */
export const STEEL_SHARE: Record<Biome, number> = { grass: 0.07, snow: 0.1, industrial: 0.36 };

/** Each enemy's weight in a generated wave. */
export const WAVE_MIX: Record<EnemyKind, Ramp> = {
  scrapper: { first: 16, last: 1 },
  skitter: { first: 3, last: 6 },
  lancer: { first: 1, last: 6 },
  anvil: { first: 0, last: 7 },
};
