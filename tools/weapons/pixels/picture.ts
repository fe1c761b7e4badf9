import type { Picture } from '../render';

export type { Picture };

/** A pixel's four bytes as one number, with red in the lowest. */
export type Colour = number;
export const CLEAR: Colour = 0;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const colourOf = (red: number, green: number, blue: number): Colour =>
  (red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0;
export const channelsOf = (colour: Colour): [number, number, number] => [
  colour & 255,
  (colour >> 8) & 255,
  (colour >> 16) & 255,
];
export const hexOf = (colour: Colour): string => `#${Buffer.from(channelsOf(colour)).toString('hex')}`;
export const fromHex = (hex: string): Colour => (Buffer.from(hex.slice(1), 'hex').readUIntLE(0, 3) | (255 << 24)) >>> 0;

/** A view, so writing to it paints the picture. */
export function pixelsOf({ data }: Picture): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function blank(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

export function crop(picture: Picture, { x, y, width, height }: Box): Picture {
  const part = blank(width, height);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * picture.width + x) * 4;
    part.data.set(picture.data.subarray(start, start + width * 4), row * width * 4);
  }
  return part;
}

/** Clear pixels leave the canvas as it is. The picture must fit. */
export function paste(canvas: Picture, picture: Picture, left: number, top: number): Picture {
  const [to, from] = [pixelsOf(canvas), pixelsOf(picture)];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const colour = from[y * picture.width + x];
      if (colour) to[(top + y) * canvas.width + left + x] = colour;
    }
  }
  return canvas;
}

export function fill(canvas: Picture, { x, y, width, height }: Box, colour: Colour): void {
  const pixels = pixelsOf(canvas);
  for (let row = y; row < y + height; row++)
    pixels.fill(colour, row * canvas.width + x, row * canvas.width + x + width);
}

/** Nearest-neighbour, by a whole number. */
export function enlarge(picture: Picture, zoom: number): Picture {
  const large = blank(picture.width * zoom, picture.height * zoom);
  const [to, from] = [pixelsOf(large), pixelsOf(picture)];
  for (let y = 0; y < picture.height; y++) {
    const start = y * zoom * large.width;
    for (let x = 0; x < picture.width; x++) {
      const colour = from[y * picture.width + x];
      if (colour) to.fill(colour, start + x * zoom, start + (x + 1) * zoom);
    }
    for (let row = 1; row < zoom; row++) to.copyWithin(start + row * large.width, start, start + large.width);
  }
  return large;
}

export function samePixels(a: Picture, b: Picture): boolean {
  return a.width === b.width && a.height === b.height && Buffer.compare(a.data, b.data) === 0;
}

/** The colours in use, in a fixed order. */
export function paletteOf(...pictures: Picture[]): Colour[] {
  const colours = new Set<Colour>();
  for (const pixels of pictures.map(pixelsOf)) {
    for (let i = 0; i < pixels.length; i++) if (pixels[i] !== pixels[i - 1]) colours.add(pixels[i] as Colour);
  }
  colours.delete(CLEAR);
  return [...colours].sort((a, b) => a - b);
}

/** The least box round all that is drawn in any of the pictures. It has no size if they are empty. */
export function boundsOf(...pictures: Picture[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const picture of pictures) {
    const pixels = pixelsOf(picture);
    for (let i = 0; i < pixels.length; i++) {
      if (!pixels[i]) continue;
      const [x, y] = [i % picture.width, Math.floor(i / picture.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  if (right < 0) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
