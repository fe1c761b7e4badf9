import { Triangle, Vector3 } from 'three';
import type { Face, Surface } from './collapse';

/** A leaf or a spray is a loose piece of at most this many faces, and a plant with fewer leaves than this keeps all. */
const LEAF = { faces: 4, least: 24 };
/** The error at which a plant begins to thin: this share of its leaves' width, but no fewer tiles than the least. */
const THINS_FROM = { share: 0.065, least: 0.018 };
/** The power of the error by which leaves grow fewer, and the power of their fewness by which the rest grow wider. */
const POWER = { fewer: 0.75, wider: 0.36 };
/** Spreads the leaves that stay evenly. Not the golden ratio, by which plants set them out. */
const STRIDE = 0.7549;

/** A face as a grade has it. */
export type Facet = Pick<Face, 'first'> & { points: readonly Vector3[] };

/** A plant's leaves, which can't be made simpler. Instead they grow fewer and wider, and cover about as much. */
export class Leaves {
  private readonly leaves: Face[][];
  /** In tiles. */
  private readonly width: number;

  /** Takes them off a surface. */
  constructor(surface: Surface) {
    const loose = surface.pieces().filter((faces) => faces.length <= LEAF.faces);
    this.leaves = loose.length < LEAF.least ? [] : loose;
    const faces = this.leaves.flat();
    surface.remove(faces);
    const area = faces.reduce((sum, { points }) => sum + new Triangle(...points).getArea(), 0);
    this.width = Math.sqrt(area / this.leaves.length);
  }

  thinned(error: number): Facet[] {
    const share = (Math.max(THINS_FROM.least, THINS_FROM.share * this.width) / error) ** POWER.fewer;
    if (share >= 1) return this.leaves.flat();
    return this.leaves.flatMap((leaf, at) => ((at * STRIDE) % 1 < share ? widened(leaf, share ** -POWER.wider) : []));
  }
}

function widened(leaf: readonly Face[], factor: number): Facet[] {
  const corners = leaf.flatMap(({ points }) => points);
  const middle = corners.reduce((sum, point) => sum.addScaledVector(point, 1 / corners.length), new Vector3());
  const moved = new Map(corners.map((point) => [point, middle.clone().lerp(point, factor)]));
  return leaf.map(({ first, points }) => ({ first, points: points.map((point) => moved.get(point) as Vector3) }));
}
