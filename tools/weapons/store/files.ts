import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Contents by path, with forward slashes, from some folder. */
export type Files = Map<string, Uint8Array>;

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Indented, but with each list of numbers on one line. */
export function jsonBytes(value: unknown): Buffer {
  const text = JSON.stringify(value, null, 2).replace(
    /\[\n[-\d.,\s]+\]/g,
    (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  );
  return Buffer.from(`${text}\n`);
}

/** Writes every file beside its place before moving any into it, so that a full disk or a locked folder changes nothing. */
export function replaceFiles(folder: string, files: Files): void {
  const suffix = `.${randomUUID()}.new`;
  const written: string[] = [];
  const made: string[] = [];
  try {
    for (const [name, bytes] of files) {
      const path = join(folder, name);
      const first = mkdirSync(dirname(path), { recursive: true });
      if (first) made.push(first);
      if (existsSync(path) && !statSync(path).isFile()) throw new Error(`${path} is in the way, and isn't a file`);
      if (existsSync(path) && readFileSync(path).equals(bytes)) continue;
      written.push(path);
      writeFileSync(path + suffix, bytes);
    }
  } catch (error) {
    for (const path of written) rmSync(path + suffix, { force: true });
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
  for (const path of written) renameSync(path + suffix, path);
}
