import { clipOf, FRAME_GRIP, FRAME_SIZE, type Pixel, type StateName } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { frameFaults, MARGIN } from '../pixels/faults';
import { type Colour, type Picture, paletteOf } from '../pixels/picture';
import { posesOf } from '../pixels/sheet';
import { renderState } from '../render';
import type { Imported, StateArt } from '../store/store';
import { clearBackground } from './background';
import { blockOf } from './lattice';
import { estimateMuzzle } from './muzzle';
import { type Pose, piecesOf, posesIn } from './poses';
import { readSheet } from './read-sheet';
import { resample } from './resample';

/** A sheet's poses, with the background gone. */
export interface Drawing {
  poses: Pose[];
  outlined: boolean;
}

/** One state's frames, cut from its poses as the record says. */
export function cutState(
  weapon: WeaponId,
  state: StateName,
  imported: Imported,
  { poses, outlined }: Drawing,
  palette: readonly Colour[],
): StateArt {
  const { cut, states, muzzles: marked } = imported.record;
  const { scale } = cut;
  const clip = clipOf(weapon, state);
  const start = posesOf(weapon, states).indexOf(state);
  const softEdge = outlined && !cut.keepHalos ? 'outlined' : 'bare';
  const edge = blockOf(poses) === scale ? 'drawn' : softEdge;
  const inFrame = ([x, y]: Pixel, pose: number): Pixel => {
    const [left, top] = cut.anchors[pose] as Pixel;
    return [FRAME_GRIP[0] + Math.floor((x - left) / scale), FRAME_GRIP[1] + Math.floor((y - top) / scale)];
  };
  const fits = (point: Pixel): boolean => point.every((value) => value >= MARGIN && value < FRAME_SIZE - MARGIN);

  const frames = poses.slice(start, start + clip.frames).map((pose, i) => {
    const corners: Pixel[] = [
      [pose.x, pose.y],
      [pose.x + pose.width - 1, pose.y + pose.height - 1],
    ];
    if (!corners.every((corner) => fits(inFrame(corner, start + i)))) {
      throw new Error(
        `pose ${start + i + 1} doesn't fit in a frame: it reaches over 62 pixels from the grip, at a scale of ${scale}`,
      );
    }
    return resample(pose, cut.anchors[start + i] as Pixel, scale, { palette, edge });
  });
  const [fault] = frameFaults(frames, palette, (i) => `pose ${start + i + 1}`);
  if (fault) throw new Error(`pose ${start + fault.frame + 1} ${fault.problem}`);

  const ours = marked ? undefined : renderState(weapon, state);
  const muzzles = frames.map((frame, i) => {
    if (ours) return estimateMuzzle(frame, ours.frames[i] as Picture, ours.muzzles[i] as Pixel);
    const muzzle = inFrame(marked?.[start + i] as Pixel, start + i);
    if (!fits(muzzle)) throw new Error(`muzzle ${start + i + 1} is outside its pose's frame`);
    return muzzle;
  });
  return { clip, frames, muzzles, imported };
}

/** From the kept sheet, so that an imported state follows the sprite's palette when the rig changes. */
export async function cutAgain(
  weapon: WeaponId,
  state: StateName,
  imported: Imported,
  sprite: Picture,
): Promise<StateArt> {
  const { cut, states, name } = imported.record;
  const count = posesOf(weapon, states).length;
  const palette = paletteOf(sprite);
  try {
    const { picture } = await readSheet(imported.sheet);
    const { outlined } = clearBackground(picture, palette, count, cut.keepHalos);
    const poses = posesIn(picture, piecesOf(picture, count), cut.grid, count);
    return cutState(weapon, state, imported, { poses, outlined }, palette);
  } catch (error) {
    throw new Error(`${weapon} ${state}, imported from ${name}: ${(error as Error).message}`);
  }
}
