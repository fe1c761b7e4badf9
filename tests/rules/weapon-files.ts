import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { importCommand } from '../../tools/weapons/import/command';
import { type Colour, type Picture, pixelsOf } from '../../tools/weapons/pixels/picture';
import { decodePng, encodePng } from '../../tools/weapons/pixels/png';
import { sha256 } from '../../tools/weapons/store/files';
import { readManifest } from '../../tools/weapons/store/records';
import { WEAPONS_FOLDER } from '../../tools/weapons/store/store';

async function withoutImports(): Promise<string> {
  const imported = Object.entries(readManifest(WEAPONS_FOLDER)).filter(([, { imports }]) => imports);
  if (imported.length === 0) return WEAPONS_FOLDER;
  const folder = mkdtempSync(join(tmpdir(), 'beaconhold-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  cpSync(WEAPONS_FOLDER, folder, { recursive: true });
  for (const [weapon] of imported) await importCommand([weapon, '--restore', '--out', folder]);
  return folder;
}

/** The art as the rigs give it, whatever has been imported into this checkout. */
export const RIG_ART = await withoutImports();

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
