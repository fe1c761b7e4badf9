import { createRequire } from 'node:module';
import type * as Gifenc from 'gifenc';
import { CLEAR, channelsOf, type Picture, paletteOf, pixelsOf } from './picture';

// Its named exports are hidden from Node's `import`, and its default one differs between Node and Vite.
const { GIFEncoder }: typeof Gifenc = createRequire(import.meta.url)('gifenc');

export interface Shot {
  picture: Picture;
  /** Milliseconds, in whole tens. */
  delay: number;
}

const DISPOSAL = { keep: 1, clear: 2 };

/** A GIF counts in hundredths of a second. Each frame ends at the nearest, so that the errors don't add up. */
export function delaysOf(frames: number, fps: number): number[] {
  const start = (frame: number): number => Math.round((frame * 100) / fps) * 10;
  return Array.from({ length: frames }, (_, i) => start(i + 1) - start(i));
}

/** In the pictures' exact colours. If none has a clear pixel, each frame holds only what changes. */
export function encodeGif(shots: readonly Shot[], { zoom, loop }: { zoom: number; loop: boolean }): Uint8Array {
  const colours = [CLEAR, ...paletteOf(...shots.map(({ picture }) => picture))];
  if (colours.length > 256) throw new Error(`a GIF can't hold ${colours.length} colours`);
  const indexOf = new Map(colours.map((colour, index) => [colour, index]));
  const opaque = shots.every(({ picture }) => !pixelsOf(picture).includes(CLEAR));
  const gif = GIFEncoder();
  let shown: Uint32Array | undefined;
  for (const [i, { picture, delay }] of shots.entries()) {
    const pixels = pixelsOf(picture);
    const width = picture.width * zoom;
    const indices = new Uint8Array(pixels.length * zoom * zoom);
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at] as number;
      if (colour === (shown ? shown[at] : CLEAR)) continue;
      const start = (Math.floor(at / picture.width) * width + (at % picture.width)) * zoom;
      const index = indexOf.get(colour) as number;
      for (let row = 0; row < zoom; row++) indices.fill(index, start + row * width, start + row * width + zoom);
    }
    gif.writeFrame(indices, width, picture.height * zoom, {
      palette: i === 0 ? colours.map(channelsOf) : undefined,
      delay,
      repeat: loop ? 0 : -1,
      transparent: true,
      colorDepth: Math.max(2, Math.ceil(Math.log2(colours.length))),
      // Some players clear the last frame too, when a GIF that plays once has ended.
      dispose: opaque || (!loop && i === shots.length - 1) ? DISPOSAL.keep : DISPOSAL.clear,
    });
    if (opaque) shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}
