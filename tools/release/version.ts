import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** The name of the meta tag that holds a build's version. */
export const VERSION_TAG = 'beaconhold-version';

/** All that decides what a build contains. */
export const SOURCES = [
  'assets',
  'index.html',
  'package-lock.json',
  'package.json',
  'public',
  'src',
  'tools/release',
  'tsconfig.json',
  'vite.config.ts',
];

/** A hash of the sources' names and contents. Their place, their dates and their line endings don't count. */
export function sourceVersion(root: string = '.'): string {
  const hash = createHash('sha256');
  for (const path of SOURCES.flatMap((source) => filesAt(root, source))) {
    const content = readFileSync(join(root, path), 'latin1').replaceAll('\r\n', '\n');
    hash.update(`${path}\0${content.length}\0`).update(content, 'latin1');
  }
  return hash.digest('hex').slice(0, 12);
}

/** Leaves out hidden files, which editors and file managers scatter. */
function filesAt(root: string, path: string): string[] {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesAt(root, `${path}/${name}`));
}

export function stampVersion(): Plugin {
  return {
    name: 'beaconhold:version',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: VERSION_TAG, content: sourceVersion() }, injectTo: 'head' },
    ],
  };
}
