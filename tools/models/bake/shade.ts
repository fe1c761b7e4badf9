import { BufferGeometry, DoubleSide, Ray, type Triangle, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Facet, triangleOf } from './facets';

const GOLDEN_ANGLE = 2.399963;
/** Tiles that a ray starts off its surface. */
const LIFT = 0.0015;
const SAMPLES = [
  [1, 1, 1],
  [14, 1, 1],
  [1, 14, 1],
  [1, 1, 14],
  [8, 8, 1],
  [1, 8, 8],
  [8, 1, 8],
] as const;

const ray = new Ray();
const [across, along] = [new Vector3(), new Vector3()];

/** Answers what a point of a surface can see, by casting rays at triangles. */
export class Shade {
  private readonly tree: MeshBVH;

  /** With `grounded`, the plane y = 0 gives shade too. */
  constructor(
    triangles: readonly Triangle[],
    private readonly grounded: boolean,
  ) {
    this.tree = new MeshBVH(new BufferGeometry().setFromPoints(triangles.flatMap(({ a, b, c }) => [a, b, c])));
  }

  /** The share of the sky that is open within `reach`. `phase` turns the pattern, so that it leaves no bands. */
  openness(at: Vector3, normal: Vector3, reach: number, rays: number, phase: number): number {
    let open = 0;
    for (let i = 0; i < rays; i++) {
      aim(at, normal, (i + 0.5) / rays, i * GOLDEN_ANGLE + phase);
      const toGround = this.grounded && ray.direction.y < 0 ? Math.max(0, -at.y / ray.direction.y) : reach;
      const toSolid = this.tree.raycastFirst(ray, DoubleSide, 0, reach)?.distance ?? reach;
      open += Math.sqrt(Math.min(toGround, toSolid) / reach);
    }
    return open / rays;
  }

  /** Whether the whole facet lies inside other solids, where nothing will ever show it. */
  buries(facet: Facet): boolean {
    const triangle = triangleOf(facet);
    return SAMPLES.every(([a, b, c]) => {
      const at = new Vector3();
      at.addScaledVector(triangle.a, a)
        .addScaledVector(triangle.b, b)
        .addScaledVector(triangle.c, c)
        .divideScalar(a + b + c);
      for (let i = 0; i < 24; i++) {
        aim(at, facet.normal, (i + 0.5) / 24, i * GOLDEN_ANGLE + a);
        if (!this.tree.raycastFirst(ray, DoubleSide)) return false;
      }
      return true;
    });
  }
}

/** Even steps of `share` give directions weighted as light falls. */
function aim(at: Vector3, normal: Vector3, share: number, angle: number): void {
  across.set(0.58, 0.79, 0.21).cross(normal).normalize();
  along.crossVectors(normal, across);
  const out = Math.sqrt(share);
  ray.origin.copy(at).addScaledVector(normal, LIFT);
  ray.direction
    .copy(normal)
    .multiplyScalar(Math.sqrt(1 - share))
    .addScaledVector(across, out * Math.cos(angle))
    .addScaledVector(along, out * Math.sin(angle));
}
