import { boundsOf, type Colour, hexOf, type Picture, pixelsOf, samePixels } from './picture';

/** Clear pixels between a weapon and its frame's edge. */
export const MARGIN = 1;

export const FRAME_CHECKS = ['transparency', 'palette', 'empty', 'margins', 'duplicates'] as const;

export interface Fault {
  check: (typeof FRAME_CHECKS)[number];
  frame: number;
  /** Follows the frame's name in a sentence. */
  problem: string;
}

/** What is wrong with one state's frames. */
export function frameFaults(
  frames: readonly Picture[],
  palette: readonly Colour[],
  nameOf: (frame: number) => string,
): Fault[] {
  return frames.flatMap((picture, frame) => {
    const faults = [...colourFaults(picture, palette), ...placeFaults(picture)];
    const twin = frames.findIndex((other) => samePixels(other, picture));
    if (twin < frame) faults.push({ check: 'duplicates', problem: `is a duplicate of ${nameOf(twin)}` });
    return faults.map((fault) => ({ ...fault, frame }));
  });
}

export function colourFaults(picture: Picture, palette: readonly Colour[]): Omit<Fault, 'frame'>[] {
  const pixels = pixelsOf(picture);
  const where = (i: number): string => `(${i % picture.width}, ${Math.floor(i / picture.width)})`;
  const veiled = pixels.findIndex((colour) => colour !== 0 && colour >>> 24 !== 255);
  if (veiled >= 0) return [{ check: 'transparency', problem: `is partly transparent at ${where(veiled)}` }];
  const foreign = pixels.findIndex((colour) => colour !== 0 && !palette.includes(colour));
  if (foreign < 0) return [];
  const problem = `has ${hexOf(pixels[foreign] ?? 0)} at ${where(foreign)}, which isn't in the sprite's palette`;
  return [{ check: 'palette', problem }];
}

function placeFaults(picture: Picture): Omit<Fault, 'frame'>[] {
  const { x, y, width, height } = boundsOf(picture);
  if (width === 0) return [{ check: 'empty', problem: 'is empty' }];
  const margin = Math.min(x, y, picture.width - x - width, picture.height - y - height);
  return margin < MARGIN ? [{ check: 'margins', problem: 'touches the edge of its frame' }] : [];
}
