import { parseArgs } from 'node:util';
import { ANIMATIONS, clipOf, STATE_NAMES, type StateName } from '../../../src/content/weapons/animations';
import type { WeaponId } from '../../../src/content/weapons/names';
import { typedPath } from '../../models/import/command-line';
import { hexOf } from '../pixels/picture';
import { renderState } from '../render';
import { readManifest } from '../store/records';
import { readArt, type StateArt, saveArt, WEAPONS_FOLDER, type WeaponArt, weaponNamed } from '../store/store';
import { readAnnotations } from './annotations';
import { type Guide, importSheet, statesOnSheet } from './import-sheet';

const HELP = `npm run weapons:import -- WEAPON STATE SHEET [options]
npm run weapons:import -- WEAPON [STATE] --restore

Puts an artist's sheet of poses in the place of one state's frames, in the game and in the pack.

  --grips FILE.json  each pose's grip, as [[x, y], ...] or {"grips": [...], "muzzles": [...]}. A melee
                     weapon needs it, and with 12 grips the sheet is the attack and its recovery
  --grid 3x2         columns and rows, where they aren't found
  --margin N         pixels round the sheet
  --spacing N        pixels between cells
  --scale N          the sheet's pixels to one of a frame, where it is misjudged
  --keep-halos       keep what is drawn outside the dark outline
  --author TEXT, --licence TEXT
  --out FOLDER       the built art, instead of assets/weapons
  --restore          go back to the rig's frames`;

const [TEXT, FLAG] = [{ type: 'string' }, { type: 'boolean' }] as const;
const OPTIONS = {
  grips: TEXT,
  grid: TEXT,
  margin: TEXT,
  spacing: TEXT,
  scale: TEXT,
  'keep-halos': FLAG,
  author: TEXT,
  licence: TEXT,
  out: TEXT,
  restore: FLAG,
  help: { ...FLAG, short: 'h' },
} as const;

/** Gives the lines to print. */
export async function importCommand(args: string[]): Promise<string> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return HELP;
  const [weaponName, stateName, file] = positionals;
  if (!weaponName || (values.restore ? positionals.length > 2 : positionals.length !== 3)) {
    throw new Error('use "WEAPON STATE SHEET [--grips FILE.json]" or "WEAPON [STATE] --restore" (see --help)');
  }
  const weapon = weaponNamed(weaponName);
  const state = stateName === undefined ? undefined : stateNamed(weapon, stateName);
  const folder = typedPath(values.out ?? WEAPONS_FOLDER);
  if (!state || file === undefined) return restore(weapon, state, folder);

  const { grips } = values;
  const guide: Guide = {
    layout: {
      ...gridNamed(values.grid),
      margin: whole('margin', values.margin),
      spacing: whole('spacing', values.spacing),
    },
    scale: scaleNamed(values.scale),
    keepHalos: values['keep-halos'] ?? false,
    author: values.author?.trim() || undefined,
    licence: values.licence?.trim() || 'unstated',
    ...(grips !== undefined && (await using(grips, readAnnotations))),
  };
  const states = statesOnSheet(weapon, state, guide);
  const art = await readArt(weapon, folder, states);
  const { arts, record, clearing, poses } = await using(file, (path) =>
    importSheet(weapon, states, path, art.sprite, guide),
  );
  await saveArt([withStates(art, arts)], folder);

  const { grid, scale } = record.cut;
  const background = clearing.tones.map(hexOf).join(', ') || 'transparent';
  const loose = poses.flatMap(({ pieces }, i) => (pieces > 1 ? i + 1 : []));
  return [
    `${weapon} ${states.join(' and ')}: ${poses.length} poses from ${record.name}`,
    `  ${grid.columns}×${grid.rows} cells at a scale of ${scale}`,
    `  background ${background}; ${clearing.haloPixels} pixels of halo cleared`,
    `  muzzles ${record.muzzles ? 'as annotated' : 'estimated'}`,
    ...(loose.length > 0 ? [`  loose pieces kept in pose ${loose.join(', ')}: check that none is a caption`] : []),
  ].join('\n');
}

/** The state and any other from its sheet, or all the weapon's states. */
async function restore(weapon: WeaponId, state: StateName | undefined, folder: string): Promise<string> {
  const imports = readManifest(folder)[weapon]?.imports ?? {};
  const states = STATE_NAMES.filter(
    (name) => imports[name] && (!state || imports[name].sha256 === imports[state]?.sha256),
  );
  const art = await readArt(weapon, folder, states);
  if (states.length === 0) return `${weapon}: nothing to restore`;
  const rigs = states.map((name) => ({ clip: clipOf(weapon, name), ...renderState(weapon, name) }));
  await saveArt([withStates(art, rigs)], folder);
  return `${weapon} ${states.join(' and ')}: the rig's again`;
}

function withStates(art: WeaponArt, states: readonly StateArt[]): WeaponArt {
  return { ...art, states: art.states.map((old) => states.find(({ clip }) => clip === old.clip) ?? old) };
}

async function using<Result>(file: string, read: (path: string) => Result | Promise<Result>): Promise<Result> {
  try {
    return await read(typedPath(file));
  } catch (error) {
    throw new Error(`can't use ${file}: ${(error as Error).message}`);
  }
}

function stateNamed(weapon: WeaponId, text: string): StateName {
  const { clips } = ANIMATIONS[weapon];
  const clip = clips.find(({ name }) => name === text.trim().toLowerCase().replace(/[- ]/g, '_'));
  if (!clip) {
    throw new Error(
      `${weapon} has no state ${JSON.stringify(text)} (it has: ${clips.map(({ name }) => name).join(', ')})`,
    );
  }
  if (clip.playback === 'static')
    throw new Error(`${weapon} ${clip.name} is a copy of the reference sprite, and can't be imported`);
  return clip.name;
}

function gridNamed(text: string | undefined): { columns: number; rows: number } | undefined {
  if (text === undefined) return undefined;
  const [, columns, rows] = text.match(/^([1-9]\d?)\s*[x×]\s*([1-9]\d?)$/i) ?? [];
  if (!columns || !rows) throw new Error(`--grid can't be ${JSON.stringify(text)} (allowed: columns and rows, as 3x2)`);
  return { columns: Number(columns), rows: Number(rows) };
}

function whole(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,4}$/.test(text))
    throw new Error(`--${flag} can't be ${JSON.stringify(text)} (allowed: 0 to 9999 pixels)`);
  return Number(text);
}

function scaleNamed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const scale = Number(text);
  if (!(scale >= 1 && scale <= 64)) throw new Error(`--scale can't be ${JSON.stringify(text)} (allowed: 1 to 64)`);
  return scale;
}
