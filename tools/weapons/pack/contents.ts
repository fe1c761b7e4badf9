import { ANIMATIONS, FRAME_SIZE, SPRITE_SIZE } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { delaysOf, encodeGif } from '../pixels/gif';
import { enlarge, hexOf, type Picture, paletteOf } from '../pixels/picture';
import { encodePng } from '../pixels/png';
import { neutralFrame, sheetOf } from '../pixels/sheet';
import { type Files, jsonBytes } from '../store/files';
import { RIG_SOURCE, type StoredArt } from '../store/store';
import { viewerPage } from '../viewer';
import { asepriteOf } from './aseprite';
import { BOARDS, boardGif, reelGif } from './boards';
import { boardPath, GENERATOR, PACK, statePaths, weaponPaths, ZOOM } from './layout';
import { aimOf, metadataOf } from './metadata';
import { type Source, sourcesOf } from './sources';

/** All of a pack but the records that are made by reading it back. */
export async function packContents(arts: readonly StoredArt[]): Promise<Files> {
  const sources = await Promise.all(arts.map(sourcesOf));
  const weapons = await Promise.all(arts.map((art, i) => weaponContents(art, sources[i] as Source[])));
  const byWeapon = <Value>(pick: (art: StoredArt) => Value) =>
    Object.fromEntries(arts.map((art) => [art.weapon, pick(art)])) as Record<WeaponId, Value>;
  const page = await viewerPage(
    byWeapon(({ atlasPng }) => atlasPng),
    byWeapon(({ states }) => Object.fromEntries(states.map(({ clip, muzzles }) => [clip.name, muzzles]))),
  );
  return new Map([
    [PACK.viewer, Buffer.from(page)],
    [PACK.manifest, jsonBytes(manifestOf(arts))],
    [PACK.sources, jsonBytes(sources.flat().map(({ record }) => record))],
    ...weapons.flatMap((files) => [...files]),
    ...BOARDS.map((board) => [boardPath(board), boardGif(board, arts)] as const),
  ]);
}

export async function weaponContents(art: StoredArt, sources: readonly Source[]): Promise<Files> {
  const { weapon, states } = art;
  const paths = weaponPaths(weapon);
  const reference = neutralFrame(weapon, art.sprite);
  const pictures = new Map<string, Picture>([
    [paths.reference, reference],
    [paths.largeReference, enlarge(reference, ZOOM)],
  ]);
  const files: Files = new Map([
    [paths.sprite, art.spritePng],
    [paths.atlas, art.atlasPng],
    [paths.aseprite, jsonBytes(asepriteOf(weapon, states))],
    [paths.reel, reelGif(art)],
  ]);
  for (const { record, sheet } of sources) {
    files.set(record.file, sheet).set(paths.source(record.states, 'json'), jsonBytes(record));
  }
  for (const state of states) {
    const { clip, frames } = state;
    const { frame, sheet, largeSheet, gif, metadata } = statePaths(weapon, clip.name);
    for (const [i, picture] of frames.entries()) pictures.set(frame(i), picture);
    pictures.set(sheet, sheetOf(frames)).set(largeSheet, enlarge(sheetOf(frames), ZOOM));
    const shots = delaysOf(clip.frames, clip.fps).map((delay, i) => ({ picture: frames[i] as Picture, delay }));
    files.set(gif, encodeGif(shots, { zoom: ZOOM, loop: clip.playback === 'loop' }));
    const source = sources.find(({ record }) => record.states.includes(clip.name));
    files.set(metadata, jsonBytes(metadataOf(weapon, state, source?.record)));
  }
  const pngs = await Promise.all(
    [...pictures].map(async ([path, picture]) => [path, await encodePng(picture)] as const),
  );
  return new Map([...files, ...pngs]);
}

function manifestOf(arts: readonly StoredArt[]) {
  return {
    generator: GENERATOR,
    sprite_size: [SPRITE_SIZE, SPRITE_SIZE],
    frame_size: [FRAME_SIZE, FRAME_SIZE],
    weapons: arts.map(({ weapon, sprite, spriteSha256, states }) => ({
      id: weapon,
      sprite: weaponPaths(weapon).sprite,
      sprite_sha256: spriteSha256,
      sprite_origin: RIG_SOURCE,
      sprite_grip: ANIMATIONS[weapon].grip,
      palette: paletteOf(sprite).map(hexOf),
      ...aimOf(weapon),
      atlas: weaponPaths(weapon).aseprite,
      states: states.map(({ clip, imported }) => ({
        ...clip,
        loop: clip.playback === 'loop',
        source: imported ? 'import' : 'rig',
        folder: statePaths(weapon, clip.name).folder,
      })),
    })),
  };
}
