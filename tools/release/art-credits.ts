import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { type Manifest, readManifest } from '../weapons/store/records';
import { LICENCES } from './installable';

/** A section for the licences' file, or nothing while all the frames are the project's own. */
export function creditsOf(manifest: Manifest): string {
  const lines = Object.entries(manifest).flatMap(([weapon, { imports = {} }]) =>
    Object.entries(imports).map(
      ([state, { author, licence }]) => `- ${weapon} ${state}${author ? `, by ${author}` : ''} (licence: ${licence})\n`,
    ),
  );
  return lines.length > 0 ? `\n## Imported weapon art\n\n${lines.join('')}` : '';
}

export function creditArt(): Plugin {
  return {
    name: 'beaconhold:art-credits',
    apply: 'build',
    writeBundle: ({ dir = '' }) => appendFileSync(join(dir, LICENCES), creditsOf(readManifest('assets/weapons'))),
  };
}
