import type { Pixel } from '../../../src/content/weapons/animations';
import { pixelsOf } from '../pixels/picture';
import type { Pose } from './poses';

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The side of the square blocks that the poses are made of: the zoom, if they are enlarged pixel art. */
export function blockOf(poses: readonly Pose[]): number {
  let block = 0;
  for (const { picture, width, height } of poses) {
    const pixels = pixelsOf(picture);
    block = divisor(block, divisor(width, height));
    for (let at = 0; at < pixels.length && block > 1; at++) {
      if (pixels[at] !== pixels[at - 1]) block = divisor(block, at % width);
      if (pixels[at] !== pixels[at - width]) block = divisor(block, Math.floor(at / width));
    }
  }
  return block;
}

/** The corner of a pose's block that `round` chooses for a point, so that no block is split between two pixels. */
export function onLattice([x, y]: Pixel, pose: Pose, block: number, round: (value: number) => number): Pixel {
  return [pose.x + round((x - pose.x) / block) * block, pose.y + round((y - pose.y) / block) * block];
}
