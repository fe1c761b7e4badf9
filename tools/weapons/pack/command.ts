import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { typedPath } from '../../models/import/command-line';
import { WEAPONS_FOLDER } from '../store/store';
import { exportPack } from './export-pack';
import { PACK } from './layout';
import { validatePack } from './validate';

const HELP = `npm run weapons:export -- DIR [--force] [--from FOLDER]
npm run weapons:export -- DIR --check

Writes the sprite pack in DIR, reads it back, and only then puts it in the place of an earlier one.

  --check        validate the pack in DIR, and write nothing
  --force        overwrite files at the pack's paths that were edited, or that no export wrote
  --from FOLDER  the built art, instead of assets/weapons`;

const FLAG = { type: 'boolean' } as const;

/** Gives the lines to print. */
export async function exportCommand(args: string[]): Promise<string> {
  const { values, positionals } = parseArgs({
    args,
    options: { check: FLAG, force: FLAG, from: { type: 'string' }, help: { ...FLAG, short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) return HELP;
  const [name, ...extra] = positionals;
  if (name === undefined || extra.length > 0) throw new Error('name one folder: npm run weapons:export -- DIR');
  const folder = typedPath(name);
  const { weapons, states, frames } = values.check
    ? await validatePack(folder)
    : await exportPack(folder, { from: typedPath(values.from ?? WEAPONS_FOLDER), force: values.force });
  return `${weapons} weapons, ${states} states and ${frames} frames are valid. Open ${join(folder, PACK.viewer)}`;
}
