import sharp from 'sharp';
import type { Picture } from '../pixels/picture';
import { decode } from '../pixels/png';
import { type ImportRecord, SHEET_FORMATS } from '../store/records';

export const MOST_MEGABYTES = 32;
const MOST_PIXELS = 4096 * 4096;

/** Upright, and in sRGB. Its size is checked before any of it is unpacked. */
export async function readSheet(bytes: Uint8Array): Promise<{ picture: Picture; format: ImportRecord['format'] }> {
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  const found = await image.metadata().catch(() => undefined);
  const format = SHEET_FORMATS.find((name) => name === found?.format);
  if (!found || !format) throw new Error("it isn't a PNG, JPEG, WebP, GIF or TIFF picture");
  const { width, height, pages = 1 } = found;
  if (width * height > MOST_PIXELS) throw new Error(`it is ${width}×${height}, which is more pixels than 4096×4096`);
  if (pages > 1) throw new Error(`it has ${pages} frames or pages: lay the poses out side by side in one picture`);
  try {
    return { picture: await decode(image), format };
  } catch (error) {
    throw new Error(`it is damaged (${(error as Error).message})`);
  }
}
