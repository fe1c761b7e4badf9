import { Color, MathUtils, Vector3 } from 'three';
import { clouds, noise } from '../shop/marks';
import type { Ageing, Spot } from '../shop/plan';

const { smoothstep, lerp } = MathUtils;
const PRIMER = new Color('#3b2c26');
const BARE = new Color('#b9b8b4');
const RUST = new Color('#6e3a1c');
const MUD = new Color('#6f5b41');
const HIGHLIGHT = new Color('#fff6e0');
const at = new Vector3();

/** What a texel's surroundings do to it. */
export interface Exposure {
  /** The share of the sky that it sees. */
  open: number;
  /** Tiles to the nearest sharp edge. */
  edge: number;
  chips: number;
  /** Tiles above the ground. */
  height: number;
}

function cover(spot: Spot, colour: Color, share: number, metal: number, rough: number): void {
  spot.colour.lerp(colour, share);
  spot.metal = lerp(spot.metal, metal, share);
  spot.rough = lerp(spot.rough, rough, share);
  spot.livery *= 1 - share;
}

/** Weathers fresh paint as a model-maker would: fading, dry-brushed edges, chips, streaks, mud, then a dark wash. */
export function age(spot: Spot, { open, edge, chips, height }: Exposure, { grain, mud, rust }: Ageing): void {
  at.copy(spot.at).divideScalar(grain);
  const { colour, normal } = spot;
  const broad = clouds(at, 4);
  const rim = (1 - smoothstep(edge / grain, 0.002, 0.02)) * smoothstep(open, 0.5, 0.85);

  colour.multiplyScalar(1 + 0.16 * broad + 0.1 * normal.y + 0.45 * rim).lerp(HIGHLIGHT, 0.05 * rim);
  spot.rough += 0.12 * broad;

  const chip = chips * (0.62 * rim + 0.42 * noise(at, 46) + 0.34 * noise(at, 9));
  cover(spot, PRIMER, 0.85 * smoothstep(chip, 0.56, 0.64), 0.2, 0.8);
  cover(spot, BARE, 0.8 * smoothstep(chip, 0.76, 0.86), 0.8, 0.35);

  const run = smoothstep(noise(at, 30, 12) + 0.8 * broad, 0.25, 1.1) * (1 - Math.abs(normal.y));
  cover(spot, RUST, rust * (0.6 * run + 0.5 * smoothstep(0.8 - open + 0.35 * broad, 0.1, 0.55)), 0, 0.85);
  if (mud) cover(spot, MUD, 0.55 * (1 - smoothstep(height / mud + 0.45 * clouds(at, 13), 0.1, 1)), 0, 0.95);

  colour.multiplyScalar(lerp(0.2, 1, smoothstep(open, 0.12, 0.98)));
}
