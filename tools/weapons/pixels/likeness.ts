import { CLEAR, type Colour } from './picture';

/** From 0, to 441 between black and white. Green counts the most, as it does to the eye. */
export function distance(a: Colour, b: Colour): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = ((a >> 16) & 255) - ((b >> 16) & 255);
  return Math.sqrt(red * red + (4 * green * green + 2 * blue * blue) / 3);
}

export function nearest(colour: Colour, palette: readonly Colour[]): Colour {
  let [best, least] = [CLEAR, Infinity];
  for (const other of palette) {
    const gap = distance(colour, other);
    if (gap < least) [best, least] = [other, gap];
  }
  return best;
}

/** A palette's darkest colour, which is its outline's. */
export const inkOf = (palette: readonly Colour[]): Colour => nearest(0, palette);
