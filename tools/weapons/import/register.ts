import { FRAME_SIZE, type Pixel } from '../../../src/content/weapons/animations';
import { type Box, blank, type Picture, pixelsOf } from '../pixels/picture';
import type { Cut } from '../store/records';
import { blockOf, onLattice, sharpest } from './lattice';
import { dotsOf, type Match, matchPose } from './match';
import { type Pose, samplerOf } from './poses';

/** A first pose that shares less of its shape with ours can't be placed by it. */
const LEAST_OVERLAP = 0.7;
const LEAST_SCALE = 0.9;
/** Pixels of a frame by which a grip may miss the weapon. */
const GRIP_SLACK = 3;

export interface Registration {
  poses: readonly Pose[];
  cells: readonly Box[];
  melee: boolean;
  /** Our frames for the same poses, and the weapon at rest. */
  ours: readonly Picture[];
  neutral: Picture;
  /** What the artist said. */
  scale?: number;
  grips?: readonly Pixel[];
}

/** One scale for the sheet, and the point of each pose that goes to the grip. */
export function register(sheet: Registration): Pick<Cut, 'scale' | 'anchors'> {
  const { poses, cells, melee, grips } = sheet;
  const [first, cell] = [poses[0] as Pose, cells[0] as Box];
  const block = blockOf(poses);
  const scale = sheet.scale ?? scaleOf(sheet, block);
  if (scale < LEAST_SCALE)
    throw new Error(`its poses are ${Math.round(scale * 100)}% of the sprite's size: draw them larger`);
  const snap = (point: Pixel, pose: Pose, round: (value: number) => number): Pixel =>
    scale === block ? onLattice(point, pose, block, round) : point;

  if (melee) {
    const anchors = poses.map((pose, i) => snap(requireOn(pose, i, grips?.[i] as Pixel, scale), pose, Math.floor));
    return { scale, anchors };
  }
  const placed = (point: Pixel): Pixel => (scale === block ? point : sharpest(point, first, scale));
  const [x, y] = grips?.[0]
    ? snap(requireOn(first, 0, grips[0], scale), first, Math.floor)
    : placed(anchorOf(sheet, scale));
  const anchors = poses.map((pose, i): Pixel => {
    const { x: left, y: top } = cells[i] as Box;
    return snap([x + left - cell.x, y + top - cell.y], pose, Math.round);
  });
  return { scale, anchors: anchors.map(([across, down]) => [Number(across.toFixed(2)), Number(down.toFixed(2))]) };
}

/** A state may begin at rest, or as ours does. */
function bestMatch({ poses, ours, neutral }: Registration, scale?: number, turn = (frame: Picture) => frame): Match {
  const begun = matchPose(poses[0] as Pose, turn(ours[0] as Picture), scale);
  if (begun.score > 0.97) return begun;
  const resting = matchPose(poses[0] as Pose, turn(neutral), scale);
  return resting.score > begun.score ? resting : begun;
}

function scaleOf(sheet: Registration, block: number): number {
  const { poses, cells, ours } = sheet;
  const match = bestMatch(sheet);
  const drawn = poses.reduce((sum, { area }) => sum + area, 0);
  const sure = match.overlap > 0.85;
  const measured = sure ? match.scale : Math.sqrt(drawn / ours.flatMap((frame) => dotsOf(frame)).length);
  const within = (scale: number, share: number): boolean => Math.abs(measured / scale - 1) < share;
  // Pixel art is never resampled for being drawn a little larger or smaller than ours.
  if (within(block, 0.2)) return block;
  const framed = (cells[0] as Box).width / FRAME_SIZE;
  return Number((within(framed, sure ? 0.03 : 0.1) ? framed : measured).toFixed(4));
}

function anchorOf(sheet: Registration, scale: number): Pixel {
  const match = bestMatch(sheet, scale);
  if (match.overlap < 0.9 && bestMatch(sheet, scale, mirrored).score > match.score) {
    throw new Error(
      "its first pose faces right, and the weapon faces left: flip each pose, or if it doesn't, give --grips",
    );
  }
  if (match.overlap >= LEAST_OVERLAP) return match.anchor;
  const share = Math.round(match.overlap * 100);
  throw new Error(
    `its first pose is unlike this weapon (${share}% of their shapes agree): if it is the right one, give its grip with --grips`,
  );
}

function mirrored(frame: Picture): Picture {
  const mirror = blank(frame.width, frame.height);
  mirror.data.set(frame.data);
  for (let y = 0; y < frame.height; y++)
    pixelsOf(mirror)
      .subarray(y * frame.width, (y + 1) * frame.width)
      .reverse();
  return mirror;
}

function requireOn(pose: Pose, index: number, grip: Pixel, scale: number): Pixel {
  const sample = samplerOf(pose);
  const steps = Array.from({ length: 2 * GRIP_SLACK + 1 }, (_, i) => (i - GRIP_SLACK) * scale);
  if (steps.some((x) => steps.some((y) => sample(grip[0] + x, grip[1] + y)))) return grip;
  const where = `x ${pose.x} to ${pose.x + pose.width - 1}, y ${pose.y} to ${pose.y + pose.height - 1}`;
  throw new Error(`grip ${index + 1}, at (${grip.join(', ')}), isn't on pose ${index + 1}, which spans ${where}`);
}
