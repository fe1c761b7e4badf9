import type { QualityName } from '../content/choices';

export interface Quality {
  /** The most device pixels to a CSS pixel. */
  pixelRatio: number;
  antialias: boolean;
  /** Texels along the shadow map's side. */
  shadowSize: number;
  /** The share of the scenery that is planted. */
  scenery: number;
  /** How far a simplified model may stray from its shape, as a share of the window's height. */
  slack: number;
  /** Triangles that a frame keeps to, all passes counted: of a campaign's field, and of a board such as Siege's. */
  triangles: { field: number; board: number };
}

const LEAN = { field: 120_000, board: 300_000 };
const AMPLE = { field: 400_000, board: 800_000 };

export const QUALITIES: Record<QualityName, Quality> = {
  low: { pixelRatio: 1, antialias: false, shadowSize: 1024, scenery: 0.3, slack: 1 / 360, triangles: LEAN },
  medium: { pixelRatio: 1.5, antialias: true, shadowSize: 2048, scenery: 0.65, slack: 1 / 1000, triangles: AMPLE },
  high: { pixelRatio: 2, antialias: true, shadowSize: 4096, scenery: 1, slack: 1 / 2400, triangles: AMPLE },
};
