import { existsSync, readFileSync } from 'node:fs';
import { sourceVersion } from './version';

// npm runs this before packing, and twice when it installs from git. The worker is the last file that a build writes.
const current = existsSync('dist/sw.js') && readFileSync('dist/index.html', 'utf8').includes(sourceVersion());
if (!current) {
  const { build } = await import('vite');
  // Standard output is left to npm, whose callers read the tarball's name from it.
  await build({ logLevel: 'warn' });
}
