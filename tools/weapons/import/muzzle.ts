import { FRAME_GRIP, type Pixel } from '../../../src/content/weapons/animations';
import type { Picture } from '../pixels/picture';
import { centreOf, dotsOf } from './match';

function bearingOf(frame: Picture): number {
  const [x, y] = centreOf(frame);
  return Math.atan2(y - FRAME_GRIP[1], x - FRAME_GRIP[0]);
}

/** Our muzzle, swung round the grip by as much as the artist's pose is from ours, and brought onto the weapon. */
export function estimateMuzzle(frame: Picture, ours: Picture, muzzle: Pixel): Pixel {
  const turn = bearingOf(frame) - bearingOf(ours);
  const [across, down] = [muzzle[0] - FRAME_GRIP[0], muzzle[1] - FRAME_GRIP[1]];
  const x = Math.round(FRAME_GRIP[0] + across * Math.cos(turn) - down * Math.sin(turn));
  const y = Math.round(FRAME_GRIP[1] + across * Math.sin(turn) + down * Math.cos(turn));
  const closest = (picture: Picture, to: Pixel) =>
    dotsOf(picture, [to[0] + 0.5, to[1] + 0.5])
      .map((dot) => ({ ...dot, gap: Math.hypot(dot.x, dot.y) }))
      .reduce((a, b) => (b.gap < a.gap ? b : a), { x: 0, y: 0, colour: 0, gap: Infinity });
  const dot = closest(frame, [x, y]);
  // Some muzzles are in the air, between rails or jaws.
  return dot.gap <= closest(ours, muzzle).gap + 1 ? [x, y] : [x + dot.x, y + dot.y];
}
