import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { MODELS_FOLDER, readManifest, slotNamed } from '../store';
import { weightWarnings } from '../weights';
import { asksForHelp, frontNamed, isSameFile, joinFront, typedPath } from './command-line';
import { describeImport, importModel } from './import-model';

const USAGE = 'use "SLOT FILE.glb [--front +x|-x|+z|-z] [--licence TEXT] [--author TEXT] [--out FOLDER]"';
const TEXT = { type: 'string' } as const;

/** Gives what to print. */
export async function importCommand(args: string[]): Promise<string> {
  if (asksForHelp(args)) return USAGE;
  const { values, positionals } = parseArgs({
    args: joinFront(args),
    options: { front: TEXT, licence: TEXT, author: TEXT, out: TEXT },
    allowPositionals: true,
  });
  const [slotName, file, ...extra] = positionals;
  if (!slotName || !file || extra.length > 0) throw new Error(USAGE);
  const slot = slotNamed(slotName);
  const author = values.author?.trim();
  const options = {
    front: frontNamed(values.front),
    licence: values.licence,
    source: { kind: 'import', name: basename(file), ...(author && { author }) },
    folder: typedPath(values.out ?? MODELS_FOLDER),
  } as const;
  if (isSameFile(typedPath(file), join(options.folder, `${slot}.glb`)))
    throw new Error(`the result would be written over ${file}: move that file out of its folder first`);
  try {
    const line = describeImport(slot, await importModel(slot, typedPath(file), options));
    return [line, ...weightWarnings(readManifest(options.folder))].join('\n');
  } catch (error) {
    throw new Error(`can't use ${file}: ${(error as Error).message}`);
  }
}
