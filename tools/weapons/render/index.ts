import { Color } from 'three';
import {
  ANIMATIONS,
  clipOf,
  FRAME_GRIP,
  FRAME_SIZE,
  type Pixel,
  SPRITE_SIZE,
  type StateName,
} from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { INK, rampsOf } from '../../../src/view/weapons/rigs/materials';
import { Skeleton } from '../../../src/view/weapons/rigs/skeleton';
import { type Layer, rasterise } from './raster';
import { shade } from './shade';
import { project } from './view';

export interface Picture {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8Array;
}

/** The weapon at rest, cut from the first frame of its idle. */
export function renderSprite(weapon: WeaponId): Picture {
  const { grip } = ANIMATIONS[weapon];
  const colours = coloursOf(weapon, new Skeleton(weapon));
  return pictureOf(colours, SPRITE_SIZE, [FRAME_GRIP[0] - grip[0], FRAME_GRIP[1] - grip[1]]);
}

/** A state's frames, in only the sprite's colours, and the muzzle or contact point in each. */
export function renderState(weapon: WeaponId, state: StateName): { frames: Picture[]; muzzles: Pixel[] } {
  const skeleton = new Skeleton(weapon);
  const palette = [...new Set(coloursOf(weapon, skeleton))].filter((colour) => colour !== undefined);
  const frames: Picture[] = [];
  const muzzles: Pixel[] = [];
  for (let frame = 0; frame < clipOf(weapon, state).frames; frame++) {
    skeleton.pose(state, frame);
    const colours = coloursOf(weapon, skeleton).map((colour) => colour && nearest(colour, palette));
    const { x, y } = project(skeleton.tip.clone());
    frames.push(pictureOf(colours, FRAME_SIZE, [0, 0]));
    muzzles.push([Math.round(x), Math.round(y)]);
  }
  return { frames, muzzles };
}

/** Colours are 0xRRGGBB. */
function coloursOf(weapon: WeaponId, skeleton: Skeleton): Layer<number> {
  const ramps = rampsOf(weapon);
  return shade(rasterise(skeleton)).map((dab) => dab && new Color(ramps[dab.stuff][dab.step] ?? INK).getHex());
}

function channels(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function nearest(colour: number, palette: readonly number[]): number {
  if (palette.includes(colour)) return colour;
  const wanted = channels(colour);
  const distance = (other: number): number =>
    channels(other).reduce((sum, value, i) => sum + (value - (wanted[i] as number)) ** 2, 0);
  return palette.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

function pictureOf(colours: Layer<number>, size: number, [left, top]: Pixel): Picture {
  const data = new Uint8Array(size * size * 4);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const colour = colours[(top + y) * FRAME_SIZE + left + x];
      if (colour !== undefined) data.set([...channels(colour), 255], (y * size + x) * 4);
    }
  }
  return { width: size, height: size, data };
}
