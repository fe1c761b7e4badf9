import { Box2, Triangle, Vector3 } from 'three';
import type { Facet } from './facets';

/** Texels outside a triangle that still take its paint, so that filtering never reads a stranger's. */
const BLEED = 2.5;

/** Which facet each texel of a square sheet belongs to, and where on it. */
export class Sheet {
  readonly owners: (Facet | undefined)[];
  private readonly weights: Float32Array;

  /** `scale` is this sheet's size as a share of the one that the facets were unwrapped on. */
  constructor(
    facets: readonly Facet[],
    readonly size: number,
    scale: number = 1,
  ) {
    this.owners = new Array(size * size);
    this.weights = new Float32Array(size * size * 3);
    const gaps = new Float32Array(size * size).fill(BLEED);
    const [centre, nearest, weights] = [new Vector3(), new Vector3(), new Vector3()];
    for (const facet of facets) {
      const uvs = facet.corners.map(({ uv }) => uv.clone().multiplyScalar(scale));
      const flat = new Triangle(...uvs.map(({ x, y }) => new Vector3(x, y, 0)));
      const { min, max } = new Box2().setFromPoints(uvs).expandByScalar(BLEED);
      for (let y = Math.max(0, Math.floor(min.y)); y < Math.min(size, max.y); y++) {
        for (let x = Math.max(0, Math.floor(min.x)); x < Math.min(size, max.x); x++) {
          const texel = y * size + x;
          const gap = flat.closestPointToPoint(centre.set(x + 0.5, y + 0.5, 0), nearest).distanceTo(centre);
          if (!(gap < (gaps[texel] ?? 0)) || !flat.getBarycoord(nearest, weights)) continue;
          gaps[texel] = gap;
          this.owners[texel] = facet;
          weights.toArray(this.weights, texel * 3);
        }
      }
    }
  }

  /** Writes where an owned texel lies on its part, and which way it faces. */
  locate(texel: number, at: Vector3, normal: Vector3): void {
    at.set(0, 0, 0);
    normal.set(0, 0, 0);
    for (const [index, corner] of this.owners[texel]?.corners.entries() ?? []) {
      const weight = this.weights[texel * 3 + index] ?? 0;
      at.addScaledVector(corner.at, weight);
      normal.addScaledVector(corner.normal, weight);
    }
    normal.normalize();
  }

  /** The mean of the values round a point, of those texels only that lie close to it on the model too. */
  blur(values: Float32Array, x: number, y: number, like: Facet): number {
    let [sum, total] = [0, 0];
    for (let row = Math.floor(y) - 2; row <= y + 2; row++) {
      for (let column = Math.floor(x) - 2; column <= x + 2; column++) {
        const owner = this.owners[row * this.size + column];
        if (!owner) continue;
        const akin = owner.coat === like.coat && owner.normal.dot(like.normal) > 0.6 ? 1 : 1e-4;
        const weight = akin * Math.exp(-0.55 * ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2));
        sum += weight * (values[row * this.size + column] ?? 0);
        total += weight;
      }
    }
    return total > 0 ? sum / total : 1;
  }
}
