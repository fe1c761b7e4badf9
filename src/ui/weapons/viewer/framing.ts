import { FRAME_SIZE } from '../../../content/weapons/animations';

/** A part of a frame, in its pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
}

/** CSS pixels for each of a frame's, or as many as there is room for. */
export type Zoom = number | 'fit';

/** Pixels of a frame that are kept clear round a weapon that is fitted. */
const MARGIN = 3;

/** The smallest box that holds the weapon in every frame of an atlas. `data` is RGBA. */
export function sweepOf({ width, data }: { width: number; data: ArrayLike<number> }): Box {
  let [left, top, right, bottom] = [FRAME_SIZE, FRAME_SIZE, 0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[pixel * 4 + 3] === 0) continue;
    const [x, y] = [pixel % FRAME_SIZE, Math.floor(pixel / width) % FRAME_SIZE];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  if (right === 0) throw new RangeError('The atlas is empty');
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * Where a whole frame goes on a stage, in CSS pixels, with `sweep` in the middle. Each of its pixels covers a whole
 * number of the screen's, of which there are `density` to a CSS pixel.
 */
export function placed(sweep: Box, stage: Size, zoom: Zoom, density: number): Box {
  const room = Math.min(stage.width / (sweep.width + 2 * MARGIN), stage.height / (sweep.height + 2 * MARGIN));
  const scale = Math.max(1, zoom === 'fit' ? Math.floor(room * density) : Math.round(zoom * density));
  const corner = (length: number, middle: number): number =>
    Math.round((length * density) / 2 - middle * scale) / density;
  const side = (FRAME_SIZE * scale) / density;
  return {
    x: corner(stage.width, sweep.x + sweep.width / 2),
    y: corner(stage.height, sweep.y + sweep.height / 2),
    width: side,
    height: side,
  };
}
