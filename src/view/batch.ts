import {
  type BufferAttribute,
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Object3D,
} from 'three';
import { overwrite, Upload } from './upload';

/** The scene layer of what has nothing to show. A pass doesn't even queue it. */
export const IDLE = 1;

const WHITE = new Color();
const pen = new Object3D();
pen.rotation.order = 'YXZ';

/** A run of a batch's instances, kept to be put back without working them out again. */
export interface Copies {
  matrices: ArrayLike<number>;
  tints: ArrayLike<number>;
}

export interface Outfit {
  geometry: BufferGeometry;
  material: Material | Material[];
}

/** For `forEach`, which unlike a loop over a map makes no garbage. */
export const empty = (batch: { empty(): void }): void => batch.empty();

/** One draw call for many copies of a model: `empty` it, then `put` each. Copies past the capacity are dropped. */
export class Batch extends InstancedMesh {
  /** Whether its copies only ever turn about the vertical, so that their undersides can be left out. */
  upright = false;
  private readonly upload = new Upload(this.instanceMatrix);

  constructor(geometry: BufferGeometry, material: Outfit['material'], capacity: number, castShadow: boolean = true) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
    this.castShadow = castShadow;
    this.receiveShadow = true;
    this.empty();
  }

  /** A shared, reset transform to shape and hand to `put`. */
  static at(x: number, y: number, z: number, yaw: number = 0, scale: number = 1): Object3D {
    pen.position.set(x, y, z);
    pen.rotation.set(0, yaw, 0);
    pen.scale.setScalar(scale);
    return pen;
  }

  wear({ geometry, material }: Outfit): void {
    this.geometry = geometry;
    this.material = material;
  }

  empty(): void {
    this.count = 0;
    this.layers.set(IDLE);
  }

  put(transform: Object3D, tint: Color = WHITE): void {
    if (this.count === this.instanceMatrix.count) return;
    transform.updateMatrix();
    const changed = overwrite(this.instanceMatrix.array, 16 * this.count, transform.matrix.elements);
    this.tintAt(this.count++, tint);
    this.layers.set(0);
    if (changed) this.upload.first(16 * this.count);
  }

  /** The instances from `first` to the last. */
  extract(first: number): Copies {
    return {
      matrices: this.instanceMatrix.array.slice(first * 16, this.count * 16),
      tints: this.instanceColor?.array.slice(first * 3, this.count * 3) ?? [],
    };
  }

  paste({ matrices, tints }: Copies): void {
    const count = this.count + matrices.length / 16;
    if (count > this.instanceMatrix.count) return;
    this.instanceMatrix.set(matrices, this.count * 16);
    this.instanceColor?.set(tints, this.count * 3);
    this.count = count;
    this.changed();
  }

  protected changed(): void {
    this.layers.set(0);
    this.upload.first(16 * this.count);
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  /** Most tints are the same in every frame, and are then not sent again. */
  private tintAt(index: number, { r, g, b }: Color): void {
    const tints = this.instanceColor as BufferAttribute;
    const { fround } = Math;
    if (tints.getX(index) === fround(r) && tints.getY(index) === fround(g) && tints.getZ(index) === fround(b)) return;
    tints.setXYZ(index, r, g, b).needsUpdate = true;
  }
}
