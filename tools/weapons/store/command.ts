import { parseArgs } from 'node:util';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { typedPath } from '../../models/import/command-line';
import { frameFaults } from '../pixels/faults';
import { paletteOf } from '../pixels/picture';
import { drawWeapon } from './draw';
import { saveArt, WEAPONS_FOLDER, type WeaponArt, weaponNamed } from './store';

const HELP = `npm run weapons:build -- [WEAPON...] [--out FOLDER]

Renders the rigs to the sprites and atlases that the game loads, in assets/weapons or FOLDER.
An imported state stays the artist's.`;

/** Gives the lines to print. */
export async function buildCommand(args: string[]): Promise<string> {
  const { values, positionals } = parseArgs({
    args,
    options: { out: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) return HELP;
  const folder = typedPath(values.out ?? WEAPONS_FOLDER);
  const weapons = new Set(positionals.length > 0 ? positionals.map(weaponNamed) : WEAPON_IDS);
  const arts: WeaponArt[] = [];
  for (const weapon of weapons) arts.push(await drawWeapon(weapon, folder));
  await saveArt(arts, folder);
  return arts.flatMap(describe).join('\n');
}

/** A faulty frame is still built, so that whoever works on its rig can see it. */
function describe({ weapon, sprite, states }: WeaponArt): string[] {
  const palette = paletteOf(sprite);
  const names = states.map(({ clip, imported }) => (imported ? `${clip.name} (imported)` : clip.name));
  const warnings = states.flatMap(({ clip, frames }) =>
    frameFaults(frames, palette, (i) => `frame ${i}`).map(
      ({ frame, problem }) => `  the export will refuse it: ${clip.name} frame ${frame} ${problem}`,
    ),
  );
  return [`${weapon}: ${palette.length} colours; ${names.join(', ')}`, ...warnings];
}
