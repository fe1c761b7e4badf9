import type { EnemyKind } from './enemies';

export const BIOMES = ['grass', 'snow', 'industrial'] as const;
export type Biome = (typeof BIOMES)[number];
/** Only Siege has a desert. */
export type Landscape = Biome | 'desert';

/** In tiles from the north-west corner. A hull at (9, 25) stands on tiles 8-9 by 24-25. */
export interface Point {
  x: number;
  y: number;
}

export type Wave = readonly (readonly [count: number, kind: EnemyKind])[];

export interface Stage<Id extends string = string> {
  /** The key of its name in the text catalogue. */
  id: Id;
  /** Only a custom stage has one of its own. */
  name?: string;
  biome: Landscape;
  /** In order of arrival. */
  wave: Wave;
  /** Where enemies arrive, used in turn. */
  gates: readonly Point[];
  starts: readonly [Point, Point];
  /** 26 rows of 26 terrain letters, north first, with one 2×2 beacon. */
  rows: readonly string[];
}

/** The places of every generated stage, and of a written one that names no others. */
export const USUAL_PLACES = {
  gates: [
    { x: 13, y: 1 },
    { x: 25, y: 1 },
    { x: 1, y: 1 },
  ],
  starts: [
    { x: 9, y: 25 },
    { x: 17, y: 25 },
  ],
} as const satisfies Pick<Stage, 'gates' | 'starts'>;
