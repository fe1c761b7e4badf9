import { Sphere, Vector3 } from 'three';
import { Batch, type Copies, type Outfit } from '../batch';
import { SUNWARD } from '../land/sky';
import type { Lookout } from './lookout';

const piece = new Sphere();
const shadowEnd = new Vector3();

/** A batch of pieces that never move, of which only those in view are drawn: `empty` it, `put` each, then `settle`. */
export class Stand extends Batch {
  override upright = true;
  /** Pieces in view, which come first, and those together with the ones whose shadows are. */
  seen = 0;
  casters = 0;
  /** Tiles to the nearest piece in view. */
  nearest = 0;
  private planted: Copies = this.extract(0);
  private share = 1;
  /** The look that it was last culled for. */
  private look = 0;

  settle(): void {
    this.planted = this.extract(0);
    this.look = 0;
  }

  /** Keeps the first pieces only, which thins them evenly if they were put in no order. */
  thin(share: number): void {
    this.share = share;
    this.look = 0;
  }

  override wear(outfit: Outfit): void {
    super.wear(outfit);
    this.look = 0;
  }

  cull(lookout: Lookout): void {
    if (this.look === lookout.look) return;
    this.look = lookout.look;
    const { geometry, instanceMatrix, instanceColor } = this;
    const { matrices, tints } = this.planted;
    if (!geometry.boundingSphere) geometry.computeBoundingSphere();
    const { center, radius } = geometry.boundingSphere as Sphere;
    const pieces = Math.ceil((this.share * tints.length) / 3);
    this.empty();
    this.nearest = Infinity;
    for (let round = 0; round < (this.castShadow ? 2 : 1); round++) {
      for (let i = 0; i < pieces; i++) {
        const height = matrices[16 * i + 5] as number;
        const scale = Math.max(height, piece.center.fromArray(matrices, 16 * i).length());
        piece.center.fromArray(matrices, 16 * i + 12).y += height * center.y;
        piece.radius = scale * (radius + Math.abs(center.x) + Math.abs(center.z));
        const seen = lookout.sees(piece, piece.center);
        if (seen) this.nearest = Math.min(this.nearest, piece.distanceToPoint(lookout.position));
        shadowEnd.copy(piece.center).addScaledVector(SUNWARD, -(piece.center.y + piece.radius) / SUNWARD.y);
        if (round === 0 ? !seen : seen || !lookout.sees(piece, shadowEnd)) continue;
        copy(matrices, i, instanceMatrix.array, this.count, 16);
        if (instanceColor) copy(tints, i, instanceColor.array, this.count, 3);
        this.count++;
      }
      if (round === 0) this.seen = this.count;
    }
    this.casters = this.count;
    if (this.count > 0) this.changed();
  }
}

function copy(from: ArrayLike<number>, index: number, to: Record<number, number>, place: number, size: number): void {
  for (let i = 0; i < size; i++) to[size * place + i] = from[size * index + i] as number;
}
