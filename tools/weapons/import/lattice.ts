import type { Pixel } from '../../../src/content/weapons/animations';
import { distance } from '../pixels/likeness';
import { pixelsOf } from '../pixels/picture';
import { type Pose, samplerOf } from './poses';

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

/** Shares of a frame's pixel, the least first. */
const NUDGES = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((eighths) => eighths / 8);

/** The anchor, nudged to where the pose comes out with the most contrast: blurred pixel art is read at its middles. */
export function sharpest([x, y]: Pixel, pose: Pose, scale: number): Pixel {
  const sample = samplerOf(pose);
  const contrast = (anchor: Pixel, [stepX, stepY]: Pixel): number => {
    const [left, top] = [pose.x + ((anchor[0] - pose.x) % scale), pose.y + ((anchor[1] - pose.y) % scale)];
    let sum = 0;
    for (let down = top - scale / 2; down < pose.y + pose.height; down += scale) {
      for (let across = left - scale / 2; across < pose.x + pose.width; across += scale) {
        const at = (steps: number): number => sample(across + steps * stepX, down + steps * stepY);
        // A pixel should be unlike the next, and of one colour itself.
        sum += distance(at(0), at(1)) ** 2 - distance(at(-0.25), at(0.25)) ** 2;
      }
    }
    return sum;
  };
  const along = ([fromX, fromY]: Pixel, step: Pixel): Pixel => {
    const anchors = NUDGES.map((nudge): Pixel => [fromX + nudge * step[0], fromY + nudge * step[1]]);
    const contrasts = anchors.map((anchor) => contrast(anchor, step));
    return anchors[contrasts.indexOf(Math.max(...contrasts))] as Pixel;
  };
  return along(along([x, y], [scale, 0]), [0, scale]);
}
