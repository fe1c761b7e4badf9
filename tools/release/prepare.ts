import { existsSync, readFileSync } from 'node:fs';
import { sourceVersion } from './version';

// In a global install from git, npm would link its temporary clone, delete it, and report success.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_install_links: copies } = process.env;
if (fromGit && global === 'true' && copies !== 'true') {
  console.error('beaconhold: a global install from git needs --install-links');
  process.exit(1);
}

// npm runs this before packing, and twice when it installs from git. The worker is the last file that a build writes.
const current = existsSync('dist/sw.js') && readFileSync('dist/index.html', 'utf8').includes(sourceVersion());
if (!current) {
  const { build } = await import('vite');
  // Standard output is left to npm, whose callers read the tarball's name from it.
  await build({ logLevel: 'warn' });
}
