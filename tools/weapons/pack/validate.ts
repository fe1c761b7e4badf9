import { isDeepStrictEqual } from 'node:util';
import sharp from 'sharp';
import * as v from 'valibot';
import { ANIMATIONS, type Clip, FRAME_SIZE, SPRITE_SIZE } from '../../../src/content/weapons/animations';
import { WEAPON_IDS, type WeaponId } from '../../../src/content/weapons/names';
import { colourFaults, FRAME_CHECKS, frameFaults } from '../pixels/faults';
import { delaysOf } from '../pixels/gif';
import { enlarge, type Picture, paletteOf, samePixels } from '../pixels/picture';
import { decode } from '../pixels/png';
import { atlasOf, neutralFrame, sheetOf } from '../pixels/sheet';
import { sha256 } from '../store/files';
import type { StateArt } from '../store/store';
import { asepriteOf } from './aseprite';
import { BOARDS } from './boards';
import { type Check, Inspection } from './inspection';
import { Inventory } from './inventory';
import { boardPath, GENERATOR, PACK, statePaths, weaponPaths, ZOOM } from './layout';
import { factsOf } from './metadata';

const Points = v.array(v.tuple([v.number(), v.number()]));
const Metadata = v.looseObject({ muzzles: Points, source_grip_annotations: v.optional(Points) });
const Manifest = v.object({ weapons: v.array(v.object({ id: v.string(), sprite_sha256: v.string() })) });

/** Reads a pack back, and gives the record of its validation. It throws a `PackFault` at the first thing wrong. */
export async function validatePack(folder: string, weapons: readonly WeaponId[] = WEAPON_IDS) {
  const pack = new Inspection(folder);
  const { files } = pack.json(PACK.inventory, Inventory);
  const states: StateArt[] = [];
  for (const weapon of weapons) states.push(...(await checkWeapon(pack, weapon)));
  for (const board of BOARDS) await pack.gif(boardPath(board), { loop: true });
  for (const [file, hash] of Object.entries(files)) {
    pack.expect('hashes', file, sha256(pack.bytes(file)) === hash, "doesn't have the hash that the inventory lists");
  }
  return {
    generator: GENERATOR,
    passed: true,
    weapons: weapons.length,
    states: states.length,
    frames: states.flatMap(({ frames }) => frames).length,
    checks: pack.counts,
  };
}

async function checkWeapon(pack: Inspection, weapon: WeaponId): Promise<StateArt[]> {
  const paths = weaponPaths(weapon);
  const sprite = await pack.png(paths.sprite, SPRITE_SIZE);
  const [fault] = colourFaults(sprite, paletteOf(sprite));
  pack.expect('transparency', paths.sprite, !fault, fault?.problem ?? '');
  const recorded = pack.json(PACK.manifest, Manifest).weapons.find(({ id }) => id === weapon)?.sprite_sha256;
  pack.expect('hashes', paths.sprite, sha256(pack.bytes(paths.sprite)) === recorded, "doesn't have its recorded hash");

  const reference = neutralFrame(weapon, sprite);
  await expectPng(pack, 'references', paths.reference, reference, 'the sprite at the grip');
  await expectPng(pack, 'enlargements', paths.largeReference, enlarge(reference, ZOOM), 'an exact enlargement');

  const states: StateArt[] = [];
  for (const clip of ANIMATIONS[weapon].clips) {
    const frames = await checkFrames(pack, weapon, clip, reference);
    await checkSheets(pack, weapon, clip, frames);
    await checkPreview(pack, weapon, clip, frames);
    states.push({ clip, frames, muzzles: checkMetadata(pack, weapon, clip) });
  }

  const frames = states.flatMap((state) => state.frames).length;
  await pack.gif(paths.reel, { loop: true, side: FRAME_SIZE * ZOOM, frames });
  await expectPng(pack, 'atlases', paths.atlas, atlasOf(states), 'made of the frames');
  const described = isDeepStrictEqual(pack.json(paths.aseprite, v.unknown()), asepriteOf(weapon, states));
  pack.expect('atlases', paths.aseprite, described, "doesn't describe the atlas");
  return states;
}

async function checkFrames(pack: Inspection, weapon: WeaponId, clip: Clip, reference: Picture): Promise<Picture[]> {
  const { frame } = statePaths(weapon, clip.name);
  const frames: Picture[] = [];
  for (let i = 0; i < clip.frames; i++) frames.push(await pack.png(frame(i), FRAME_SIZE));
  const faults = frameFaults(frames, paletteOf(reference), (i) => frame(i).replace(/.*\//, ''));
  for (const [i, picture] of frames.entries()) {
    for (const check of FRAME_CHECKS) {
      const fault = faults.find((found) => found.frame === i && found.check === check);
      pack.expect(check, frame(i), !fault, fault?.problem ?? '');
    }
    if (clip.playback === 'static') {
      pack.expect('references', frame(i), samePixels(picture, reference), "isn't an exact copy of the sprite");
    }
  }
  return frames;
}

async function checkSheets(pack: Inspection, weapon: WeaponId, clip: Clip, frames: Picture[]): Promise<void> {
  const { sheet, largeSheet } = statePaths(weapon, clip.name);
  await expectPng(pack, 'sheets', sheet, sheetOf(frames), 'made of the frames');
  await expectPng(pack, 'enlargements', largeSheet, enlarge(sheetOf(frames), ZOOM), 'an exact enlargement');
}

async function checkPreview(pack: Inspection, weapon: WeaponId, clip: Clip, frames: Picture[]): Promise<void> {
  const { gif } = statePaths(weapon, clip.name);
  const delays = await pack.gif(gif, { loop: clip.playback === 'loop', side: FRAME_SIZE * ZOOM, frames: clip.frames });
  pack.expect('gifs', gif, isDeepStrictEqual(delays, delaysOf(clip.frames, clip.fps)), `isn't at ${clip.fps} fps`);
  const { data } = await pack.image(gif, (bytes) => decode(sharp(bytes, { animated: true })));
  const large = Buffer.concat(frames.map((frame) => enlarge(frame, ZOOM).data));
  pack.expect('gifs', gif, large.equals(data), "doesn't show the frames");
}

function checkMetadata(pack: Inspection, weapon: WeaponId, clip: Clip): StateArt['muzzles'] {
  const file = statePaths(weapon, clip.name).metadata;
  const metadata = pack.json(file, Metadata);
  for (const [key, value] of Object.entries(factsOf(weapon, clip))) {
    pack.expect('metadata', file, isDeepStrictEqual(metadata[key], value), `has the wrong ${key}`);
  }
  for (const key of ANIMATIONS[weapon].melee
    ? (['muzzles', 'source_grip_annotations'] as const)
    : (['muzzles'] as const)) {
    pack.expect('metadata', file, metadata[key]?.length === clip.frames, `hasn't a point for each frame in ${key}`);
  }
  return metadata.muzzles;
}

async function expectPng(pack: Inspection, check: Check, file: string, picture: Picture, what: string): Promise<void> {
  const found = await pack.png(file, picture.width, picture.height);
  pack.expect(check, file, samePixels(found, picture), `isn't ${what}`);
}
