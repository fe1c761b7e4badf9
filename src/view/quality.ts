import type { QualityName } from '../content/choices';

export interface Quality {
  /** The most device pixels to a CSS pixel. */
  pixelRatio: number;
  antialias: boolean;
  /** Texels along the shadow map's side. */
  shadowSize: number;
  /** The share of the scenery that is planted. */
  scenery: number;
}

export const QUALITIES: Record<QualityName, Quality> = {
  low: { pixelRatio: 1, antialias: false, shadowSize: 1024, scenery: 0.3 },
  medium: { pixelRatio: 1.5, antialias: true, shadowSize: 2048, scenery: 0.65 },
  high: { pixelRatio: 2, antialias: true, shadowSize: 4096, scenery: 1 },
};
