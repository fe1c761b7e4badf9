import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Colour, type Picture, pixelsOf } from '../../tools/weapons/pixels/picture';
import { decodePng, encodePng } from '../../tools/weapons/pixels/png';
import { sha256 } from '../../tools/weapons/store/files';

/** The hash of every file in a folder, by its path. */
export function hashesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), sha256(readFileSync(path))]),
  );
}

export function recoloured(picture: Picture, paint: (colour: Colour, x: number, y: number) => Colour): Picture {
  const pixels = pixelsOf(picture).map((colour, at) =>
    paint(colour, at % picture.width, Math.floor(at / picture.width)),
  );
  return { ...picture, data: new Uint8Array(pixels.buffer) };
}

/** A PNG with each pixel painted anew. */
export async function repainted(png: Uint8Array, paint: Parameters<typeof recoloured>[1]): Promise<Buffer> {
  return encodePng(recoloured(await decodePng(png), paint));
}
