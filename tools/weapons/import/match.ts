import { FRAME_GRIP, type Pixel } from '../../../src/content/weapons/animations';
import { distance } from '../pixels/likeness';
import { type Picture, pixelsOf } from '../pixels/picture';
import { type Pose, samplerOf } from './poses';

export interface Match {
  scale: number;
  /** Where the frame's grip falls on the sheet. */
  anchor: Pixel;
  /** The share of the two shapes that is common to both. */
  overlap: number;
  /** The same, counting a pixel for less when its colours differ. */
  score: number;
}

/** Each drawn pixel's centre, from the grip. */
export function dotsOf(picture: Picture, [left, top]: Pixel = FRAME_GRIP): { x: number; y: number; colour: number }[] {
  const dots = [];
  const pixels = pixelsOf(picture);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at];
    if (colour)
      dots.push({ x: (at % picture.width) + 0.5 - left, y: Math.floor(at / picture.width) + 0.5 - top, colour });
  }
  return dots;
}

/** The middle of what is drawn, from the picture's corner. */
export function centreOf(picture: Picture): Pixel {
  const pixels = pixelsOf(picture);
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (!pixels[at]) continue;
    x += at % picture.width;
    y += Math.floor(at / picture.width);
    count++;
  }
  return [x / count + 0.5, y / count + 0.5];
}

/** Looking at four points of each pixel finds where its edges are, and not only its middle. */
const CORNERS = [-0.3, 0.3].flatMap((x) => [-0.3, 0.3].map((y) => ({ x, y })));
/** Colours this far apart count as wholly unlike. */
const UNLIKE = 200;

/** Lays one of our frames over a pose as well as it will go, at this scale or at any. */
export function matchPose(pose: Pose, frame: Picture, fixedScale?: number): Match {
  const dots = dotsOf(frame);
  const sample = samplerOf(pose);
  const [frameX, frameY] = centreOf(frame);
  const [poseX, poseY] = centreOf(pose.picture);

  /** With the frame's centre at (x, y), so that a change of scale doesn't move it. */
  const trial = (scale: number, x: number, y: number, points = CORNERS): Match & { x: number; y: number } => {
    const [left, top] = [x + (FRAME_GRIP[0] - frameX) * scale, y + (FRAME_GRIP[1] - frameY) * scale];
    let [common, alike] = [0, 0];
    for (const dot of dots) {
      for (const point of points) {
        const colour = sample(left + (dot.x + point.x) * scale, top + (dot.y + point.y) * scale);
        if (!colour) continue;
        common += 1 / points.length;
        alike += (1 - Math.min(distance(colour, dot.colour), UNLIKE) / UNLIKE / 2) / points.length;
      }
    }
    const union = Math.max(common, dots.length + pose.area / scale ** 2 - common);
    return { scale, x, y, anchor: [left, top], overlap: common / union, score: alike / union };
  };

  const guess = fixedScale ?? Math.sqrt(pose.area / dots.length);
  const near = [-4, -2, 0, 2, 4].map((pixels) => pixels * guess);
  let best = near
    .flatMap((x) => near.map((y) => trial(guess, pose.x + poseX + x, pose.y + poseY + y, [{ x: 0, y: 0 }])))
    .reduce((a, b) => (b.score > a.score ? b : a));
  best = trial(best.scale, best.x, best.y);
  for (let step = 1; step >= 1 / 8; ) {
    const { scale, x, y } = best;
    const shifts = [-1, 0, 1].flatMap((i) =>
      [-1, 0, 1].map((j) => trial(scale, x + i * step * scale, y + j * step * scale)),
    );
    const zooms = fixedScale ? [] : [-1, 1].map((way) => trial(scale * (1 + (way * step) / 25), x, y));
    const better = [...shifts, ...zooms].reduce((a, b) => (b.score > a.score + 1e-9 ? b : a), best);
    if (better === best) step /= 2;
    best = better;
  }
  return best;
}
