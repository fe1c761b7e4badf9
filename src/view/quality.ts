import type { QualityName } from '../content/choices';

export interface Quality {
  /** The most device pixels to a CSS pixel. */
  pixelRatio: number;
  antialias: boolean;
  /** Keeps slanted textures sharp, once `Anisotropy` finds that the device keeps up. */
  anisotropic: boolean;
  /** Texels along the shadow map's side. */
  shadowSize: number;
  /** The share of the scenery that is planted. */
  scenery: number;
  /** How far a simplified model may stray from its shape, as a share of the window's height. */
  slack: number;
  /** Triangles that a frame keeps to, all passes counted: of a campaign's field, and of a board such as Siege's. */
  triangles: { field: number; board: number };
}

const LEAN = { antialias: false, anisotropic: false, triangles: { field: 120_000, board: 300_000 } };
const AMPLE = { antialias: true, anisotropic: true, triangles: { field: 400_000, board: 800_000 } };

export const QUALITIES: Record<QualityName, Quality> = {
  low: { ...LEAN, pixelRatio: 1, shadowSize: 1024, scenery: 0.3, slack: 1 / 360 },
  medium: { ...AMPLE, pixelRatio: 1.5, shadowSize: 2048, scenery: 0.65, slack: 1 / 1000 },
  high: { ...AMPLE, pixelRatio: 2, shadowSize: 4096, scenery: 1, slack: 1 / 2400 },
};
