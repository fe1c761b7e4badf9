import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  ANIMATIONS,
  type Clip,
  FRAME_SIZE,
  type Pixel,
  SPRITE_SIZE,
  type StateName,
} from '../../../src/content/weapons/animations';
import { WEAPON_IDS, type WeaponId } from '../../../src/content/weapons/names';
import { crop, type Picture, samePixels } from '../pixels/picture';
import { decodePng, encodePng } from '../pixels/png';
import { ATLAS_COLUMNS, atlasCell, atlasOf } from '../pixels/sheet';
import { type Files, jsonBytes, replaceFiles, sha256 } from './files';
import { type ImportRecord, type Manifest, readManifest, readMuzzles } from './records';

export const WEAPONS_FOLDER = fileURLToPath(new URL('../../../assets/weapons', import.meta.url));

export const RIG_SOURCE = "Rendered from the project's rigs (src/view/weapons/rigs) by npm run weapons:build";

export interface Imported {
  record: ImportRecord;
  /** The artist's file, untouched. */
  sheet: Uint8Array;
}

export interface StateArt {
  clip: Clip;
  frames: Picture[];
  muzzles: Pixel[];
  /** Absent when the frames are the rig's. */
  imported?: Imported;
}

export interface WeaponArt {
  weapon: WeaponId;
  sprite: Picture;
  states: StateArt[];
}

export interface StoredArt extends WeaponArt {
  spritePng: Uint8Array;
  atlasPng: Uint8Array;
  /** As the build recorded it. */
  spriteSha256: string;
}

export function weaponNamed(text: string): WeaponId {
  const weapon = WEAPON_IDS.find((id) => id === text.trim().toLowerCase().replace(/[- ]/g, '_'));
  if (!weapon) throw new Error(`no weapon ${JSON.stringify(text)} (there are: ${WEAPON_IDS.join(', ')})`);
  return weapon;
}

const sheetPath = (weapon: WeaponId, { sha256, format }: ImportRecord): string =>
  `${weapon}/imported/${sha256.slice(0, 12)}.${format}`;

export function readImported(weapon: WeaponId, state: StateName, folder: string): Imported | undefined {
  const record = readManifest(folder)[weapon]?.imports?.[state];
  if (!record) return undefined;
  const path = join(folder, sheetPath(weapon, record));
  const sheet = existsSync(path) ? readFileSync(path) : undefined;
  if (sheet && sha256(sheet) === record.sha256) return { record, sheet };
  throw new Error(
    `${path} is missing or changed: import ${weapon} ${state} again, or go back to the rig's art with --restore`,
  );
}

/** The states in `replacing` are read without their imported sheets, so that a lost one can be replaced. */
export async function readArt(
  weapon: WeaponId,
  folder: string = WEAPONS_FOLDER,
  replacing: readonly StateName[] = [],
): Promise<StoredArt> {
  const { clips } = ANIMATIONS[weapon];
  const spriteSha256 = readManifest(folder)[weapon]?.spriteSha256;
  const muzzles = readMuzzles(folder)[weapon];
  if (!spriteSha256 || !muzzles) throw new Error(`${folder} has no ${weapon}: run npm run weapons:build`);
  const spritePath = join(folder, weapon, 'sprite.png');
  const [spritePng, sprite] = await readPng(spritePath, SPRITE_SIZE, SPRITE_SIZE);
  if (sha256(spritePng) !== spriteSha256) {
    throw new Error(`${spritePath} doesn't have its recorded hash: restore it, or run npm run weapons:build`);
  }
  const atlasPath = join(folder, weapon, 'atlas.png');
  const [atlasPng, atlas] = await readPng(atlasPath, ATLAS_COLUMNS * FRAME_SIZE, clips.length * FRAME_SIZE);
  const short = clips.find((clip) => muzzles[clip.name]?.length !== clip.frames);
  if (short) {
    throw new Error(
      `${join(folder, 'muzzles.json')} lacks points for ${weapon} ${short.name}: run npm run weapons:build`,
    );
  }
  const states = clips.map((clip, row) => ({
    clip,
    frames: Array.from({ length: clip.frames }, (_, i) => crop(atlas, atlasCell(row, i))),
    muzzles: muzzles[clip.name] ?? [],
    imported: replacing.includes(clip.name) ? undefined : readImported(weapon, clip.name, folder),
  }));
  return { weapon, sprite, states, spritePng, atlasPng, spriteSha256 };
}

async function readPng(path: string, width: number, height: number): Promise<[Uint8Array, Picture]> {
  try {
    const bytes = readFileSync(path);
    const picture = await decodePng(bytes);
    if (picture.width !== width || picture.height !== height) throw new Error(`it isn't ${width}×${height}`);
    return [bytes, picture];
  } catch (error) {
    throw new Error(`can't read ${path} (${(error as Error).message}): run npm run weapons:build`);
  }
}

/** Makes it the art that the game loads, and drops the kept sheets that no state uses any more. */
export async function saveArt(arts: readonly WeaponArt[], folder: string = WEAPONS_FOLDER): Promise<void> {
  const files: Files = new Map();
  for (const { weapon, sprite, states } of arts) {
    files.set(`${weapon}/sprite.png`, await pngFor(join(folder, weapon, 'sprite.png'), sprite));
    files.set(`${weapon}/atlas.png`, await pngFor(join(folder, weapon, 'atlas.png'), atlasOf(states)));
  }
  const manifest = readManifest(folder);
  const muzzles = arts.length === WEAPON_IDS.length ? {} : readMuzzles(folder);
  const earlierSheets = sheetPaths(manifest);
  for (const { weapon, states } of arts) {
    const spritePng = files.get(`${weapon}/sprite.png`) as Uint8Array;
    const imports = states.flatMap(({ clip, imported }) => {
      if (imported) files.set(sheetPath(weapon, imported.record), imported.sheet);
      return imported ? [[clip.name, imported.record]] : [];
    });
    manifest[weapon] = {
      spriteSha256: sha256(spritePng),
      source: RIG_SOURCE,
      ...(imports[0] && { imports: Object.fromEntries(imports) }),
    };
    muzzles[weapon] = Object.fromEntries(states.map((state) => [state.clip.name, state.muzzles]));
  }
  files.set('muzzles.json', jsonBytes(Object.fromEntries(WEAPON_IDS.map((id) => [id, muzzles[id]]))));
  files.set('manifest.json', jsonBytes(Object.fromEntries(WEAPON_IDS.map((id) => [id, manifest[id]]))));
  replaceFiles(folder, files);
  const sheets = sheetPaths(manifest);
  for (const path of earlierSheets) if (!sheets.includes(path)) rmSync(join(folder, path), { force: true });
}

function sheetPaths(manifest: Manifest): string[] {
  return WEAPON_IDS.flatMap((id) => Object.values(manifest[id]?.imports ?? {}).map((record) => sheetPath(id, record)));
}

/** A file that already shows the picture keeps its bytes, so that a new encoder changes no hash. */
async function pngFor(path: string, picture: Picture): Promise<Uint8Array> {
  if (existsSync(path)) {
    const bytes = readFileSync(path);
    const earlier = await decodePng(bytes).catch(() => undefined);
    if (earlier && samePixels(earlier, picture)) return bytes;
  }
  return encodePng(picture);
}
