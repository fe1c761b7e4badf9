/** Tiles along each side of the field. */
export const FIELD_SIZE = 26;

/** Each terrain is the letter that stands for it in stage notation. */
export const Terrain = {
  ground: '.',
  brick: 'B',
  steel: 'S',
  water: 'W',
  foliage: 'F',
  ice: 'I',
  drum: 'D',
  beacon: 'E',
  /** The ground under one of Siege's towers. No stage is written with it. */
  footing: 'T',
} as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

/** Those that a stage may be written with. */
export const STAGE_LETTERS: readonly Terrain[] = Object.values(Terrain).filter(
  (terrain) => terrain !== Terrain.footing,
);

export function stopsShells(terrain: Terrain): boolean {
  return (
    terrain === Terrain.brick || terrain === Terrain.steel || terrain === Terrain.drum || terrain === Terrain.beacon
  );
}

export function stopsHulls(terrain: Terrain): boolean {
  return terrain === Terrain.water || terrain === Terrain.footing || stopsShells(terrain);
}
