import { Matrix3, Vector3 } from 'three';
import { FRAME_SIZE } from '../../../src/content/weapons/animations';
import type { Part } from '../../../src/view/weapons/rigs/joint';
import type { Bone, Skeleton } from '../../../src/view/weapons/rigs/skeleton';
import { project } from './view';

/** What is nearest at the middle of a pixel. */
export interface Sample {
  bone: Bone;
  part: Part;
  depth: number;
  normal: Vector3;
}

/** A frame's pixels, row by row. */
export type Layer<T> = (T | undefined)[];

export interface Raster {
  solids: Layer<Sample>;
  /** Paint, where it is in front of the solid. */
  coats: Layer<Sample>;
}

/** Off the very middle, so that no edge on the grid or its diagonals runs through a sample. */
const SAMPLE_X = 0.503;
const SAMPLE_Y = 0.507;

function emptyLayer<T>(): Layer<T> {
  return new Array<T | undefined>(FRAME_SIZE * FRAME_SIZE).fill(undefined);
}

export function rasterise({ bones }: Skeleton): Raster {
  const solids = emptyLayer<Sample>();
  const coats = emptyLayer<Sample>();
  for (const bone of bones) {
    for (const part of bone.joint.parts) draw(bone, part, part.form === 'paint' ? coats : solids);
  }
  return {
    solids,
    coats: coats.map((coat, i) => (coat && coat.depth > (solids[i]?.depth ?? Infinity) ? coat : undefined)),
  };
}

function draw(bone: Bone, part: Part, layer: Layer<Sample>): void {
  const positions = part.geometry.getAttribute('position');
  const normals = part.geometry.getAttribute('normal');
  const normalMatrix = new Matrix3().getNormalMatrix(bone.matrix);
  const [a, b, c, corner] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  for (let i = 0; i < positions.count; i += 3) {
    project(a.fromBufferAttribute(positions, i).applyMatrix4(bone.matrix));
    project(b.fromBufferAttribute(positions, i + 1).applyMatrix4(bone.matrix));
    project(c.fromBufferAttribute(positions, i + 2).applyMatrix4(bone.matrix));
    const area = side(a, b, c.x, c.y);
    if (area <= 1e-9) continue;
    const [left, right] = span(a.x, b.x, c.x);
    const [top, bottom] = span(a.y, b.y, c.y);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const u = side(b, c, x + SAMPLE_X, y + SAMPLE_Y) / area;
        const v = side(c, a, x + SAMPLE_X, y + SAMPLE_Y) / area;
        const w = 1 - u - v;
        if (u < 0 || v < 0 || w < 0) continue;
        const depth = u * a.z + v * b.z + w * c.z;
        // Of two faces in one plane, the later wins.
        if (depth < (layer[y * FRAME_SIZE + x]?.depth ?? -Infinity) - 1e-4) continue;
        const normal = new Vector3()
          .addScaledVector(corner.fromBufferAttribute(normals, i), u)
          .addScaledVector(corner.fromBufferAttribute(normals, i + 1), v)
          .addScaledVector(corner.fromBufferAttribute(normals, i + 2), w)
          .applyNormalMatrix(normalMatrix);
        layer[y * FRAME_SIZE + x] = { bone, part, depth, normal };
      }
    }
  }
}

/** Twice a triangle's area, which is positive when it faces the viewer. */
function side(from: Vector3, to: Vector3, x: number, y: number): number {
  return (to.y - from.y) * (x - from.x) - (to.x - from.x) * (y - from.y);
}

function span(a: number, b: number, c: number): [from: number, to: number] {
  return [Math.max(0, Math.floor(Math.min(a, b, c))), Math.min(FRAME_SIZE, Math.ceil(Math.max(a, b, c)))];
}
