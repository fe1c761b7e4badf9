export interface EnemyDefinition {
  /** Tiles a second. */
  speed: number;
  /** Tiles a second. */
  shellSpeed: number;
  /** Shells needed to destroy it. */
  hits: number;
  points: number;
}

/** The Snuffers: driverless salvage machines that put out every light they find. */
export const ENEMIES = {
  scrapper: { speed: 2.8, shellSpeed: 11.2, hits: 1, points: 100 },
  skitter: { speed: 5.6, shellSpeed: 11.2, hits: 1, points: 200 },
  lancer: { speed: 2.8, shellSpeed: 22.4, hits: 1, points: 300 },
  anvil: { speed: 2.8, shellSpeed: 11.2, hits: 4, points: 400 },
} as const satisfies Record<string, EnemyDefinition>;

export type EnemyKind = keyof typeof ENEMIES;
export const ENEMY_KINDS = Object.keys(ENEMIES) as EnemyKind[];
