import sharp, { type Sharp } from 'sharp';
import { CLEAR, type Picture, pixelsOf } from './picture';

export function encodePng({ width, height, data }: Picture): Promise<Buffer> {
  // The best level is slow on an enlargement, and saves bytes only where the game downloads them.
  const compressionLevel = width * height > 1024 * 512 ? 6 : 9;
  return sharp(data, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel })
    .toBuffer();
}

/** Eight-bit RGBA, in which every wholly transparent pixel is CLEAR. An animation's pages come one below another. */
export async function decode(image: Sharp): Promise<Picture> {
  const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const picture = { width: info.width, height: info.height, data };
  const pixels = pixelsOf(picture);
  for (let i = 0; i < pixels.length; i++) {
    const colour = pixels[i] as number;
    if (colour !== 0 && colour >>> 24 === 0) pixels[i] = CLEAR;
  }
  return picture;
}

export function decodePng(bytes: Uint8Array): Promise<Picture> {
  return decode(sharp(bytes));
}
