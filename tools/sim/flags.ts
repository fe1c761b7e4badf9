import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { badValue } from '../../src/storage/setup-schema';

/** Reads flags by a schema's entries. Any other flag is an error. One whose entry is a list may be repeated. */
export function readFlags<Entries extends v.ObjectEntries>(
  args: string[],
  entries: Entries,
  lists: readonly (keyof Entries)[] = [],
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const options = Object.fromEntries(
    Object.keys(entries).map((name) => [name, { type: 'string', multiple: lists.includes(name) } as const]),
  );
  const result = v.safeParse(v.object(entries), parseArgs({ args, options }).values);
  if (result.success) return result.output;
  const { name, value, allowed, needs } = badValue(result.issues[0]);
  if (needs) throw new Error(`--${name} needs --mode ${needs}`);
  throw new Error(`--${name} can't be ${JSON.stringify(value)} (allowed: ${allowed})`);
}

/** The mode decides what the other flags may be, so it is read first. */
export function modeFlag(args: string[]): unknown {
  return parseArgs({ args, options: { mode: { type: 'string' } }, strict: false }).values.mode;
}
