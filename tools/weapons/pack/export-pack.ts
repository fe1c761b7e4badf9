import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { frameFaults } from '../pixels/faults';
import { paletteOf } from '../pixels/picture';
import { jsonBytes, sha256 } from '../store/files';
import { readArt, type StoredArt, WEAPONS_FOLDER } from '../store/store';
import { packContents } from './contents';
import { Draft } from './draft';
import { PackFault } from './inspection';
import { inventoryOf } from './inventory';
import { GENERATOR, PACK, statePaths, weaponPaths } from './layout';
import { validatePack } from './validate';

export interface ExportOptions {
  /** The built art. It is only read. */
  from?: string;
  /** Overwrites files at the pack's paths that no export wrote. */
  force?: boolean;
}

/** Gives the record of its validation. If it fails, the destination is as it was. */
export async function exportPack(destination: string, { from = WEAPONS_FOLDER, force = false }: ExportOptions = {}) {
  const arts: StoredArt[] = [];
  for (const weapon of WEAPON_IDS) arts.push(requireSound(await readArt(weapon, from)));
  const draft = new Draft(destination);
  try {
    const files = await packContents(arts);
    for (const [path, bytes] of files) draft.write(path, bytes);
    const integrity = jsonBytes(integrityOf(arts, from, draft.folder));
    draft.write(PACK.integrity, integrity);
    draft.write(PACK.inventory, jsonBytes(inventoryOf(files.set(PACK.integrity, integrity))));
    const validation = await validatePack(draft.folder);
    draft.write(PACK.validation, jsonBytes(validation));
    draft.publish(force);
    return validation;
  } finally {
    draft.close();
  }
}

/** The validation would find these too, but the boards can't be laid out round an empty state. */
function requireSound(art: StoredArt): StoredArt {
  for (const { clip, frames } of art.states) {
    const { frame } = statePaths(art.weapon, clip.name);
    const [fault] = frameFaults(frames, paletteOf(art.sprite), (i) => frame(i).replace(/.*\//, ''));
    if (fault) throw new PackFault(fault.check, frame(fault.frame), fault.problem);
  }
  return art;
}

/** Each sprite's hash as the build recorded it, as the sprite is after the export, and as its copy is. */
function integrityOf(arts: readonly StoredArt[], from: string, pack: string) {
  const sprites = arts.map(({ weapon, spriteSha256 }) => {
    const file = weaponPaths(weapon).sprite;
    const after = sha256(readFileSync(join(from, weapon, 'sprite.png')));
    const copy = sha256(readFileSync(join(pack, file)));
    const unchanged = after === spriteSha256 && copy === spriteSha256;
    if (!unchanged) throw new PackFault('hashes', file, 'changed during the export');
    return { weapon, file, recorded_sha256: spriteSha256, original_sha256: after, exported_sha256: copy, unchanged };
  });
  return { generator: GENERATOR, sprites };
}
