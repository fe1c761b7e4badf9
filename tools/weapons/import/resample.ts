import { FRAME_GRIP, FRAME_SIZE, type Pixel } from '../../../src/content/weapons/animations';
import { distance, inkOf, nearest } from '../pixels/likeness';
import { blank, CLEAR, type Colour, colourOf, type Picture, pixelsOf } from '../pixels/picture';
import { type Pose, samplerOf } from './poses';
import { eachSide } from './regions';

/** Where a pixel is looked at. Its edges are left out, as they are blurred with its neighbours. */
const SAMPLES = [0.32, 0.5, 0.68];
/** An edge pixel this far from every colour of the palette is tinged by the background. */
const TINGE = 60;

export interface Finish {
  palette: readonly Colour[];
  /** Pixel art keeps its edge as drawn. Any other sheet's outline is too thin or too soft to survive, and is redrawn. */
  edge: 'drawn' | 'outlined' | 'bare';
}

/** A pose as a frame, in the palette's colours. */
export function resample(pose: Pose, anchor: Pixel, scale: number, { palette, edge }: Finish): Picture {
  const sample = samplerOf(pose);
  const [left, top] = [anchor[0] - FRAME_GRIP[0] * scale, anchor[1] - FRAME_GRIP[1] * scale];
  const frame = blank(FRAME_SIZE, FRAME_SIZE);
  const means = new Uint32Array(FRAME_SIZE * FRAME_SIZE);
  for (let at = 0; at < means.length; at++) {
    const [x, y] = [at % FRAME_SIZE, Math.floor(at / FRAME_SIZE)];
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (const down of SAMPLES) {
      for (const across of SAMPLES) {
        const colour = sample(left + (x + across) * scale, top + (y + down) * scale);
        red += colour & 255;
        green += (colour >> 8) & 255;
        blue += (colour >> 16) & 255;
        if (colour) count++;
      }
    }
    if (count > SAMPLES.length ** 2 / 2) means[at] = colourOf(red / count, green / count, blue / count);
  }

  const pixels = pixelsOf(frame);
  const ink = inkOf(palette);
  for (const [at, mean] of means.entries()) {
    if (mean === CLEAR) continue;
    let open = 0;
    eachSide(frame, at, (other) => (open += means[other] ? 0 : 1));
    if (open === 4 && edge !== 'drawn') continue;
    const colour = nearest(mean, palette);
    const inked = open > 0 && (edge === 'outlined' || (edge === 'bare' && distance(mean, colour) > TINGE));
    pixels[at] = inked ? ink : colour;
  }
  return frame;
}
