import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { APP_ICONS, BACKGROUND } from './icons';

export const LICENCES = 'licences.txt';

/** Writes the web app manifest, and the service worker that `src/app/offline.ts` registers. */
export function installable(): Plugin[] {
  let outDir = '';
  const integrityOf = (file: string): string =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(outDir, file)))
      .digest('base64')}`;

  const credit: Plugin = {
    name: 'beaconhold:worker-licence',
    apply: 'build',
    configResolved({ build }) {
      outDir = build.outDir;
    },
    // Vite lists only what it bundles itself.
    writeBundle() {
      const licence = readFileSync('node_modules/workbox-core/LICENSE', 'utf8');
      appendFileSync(join(outDir, LICENCES), `\n## Workbox (MIT)\n\n${licence}`);
    },
  };

  const app = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Beaconhold',
      short_name: 'Beaconhold',
      display: 'standalone',
      theme_color: BACKGROUND,
      background_color: BACKGROUND,
      icons: APP_ICONS.map(({ file, size, purpose }) => ({
        src: file,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,glb,woff2,svg,png,webp,txt}'],
      // An imported model may be far larger than Workbox's own limit.
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      inlineWorkboxRuntime: true,
      // A new version waits until every page of the old one has closed.
      skipWaiting: false,
      // The page of the first visit uses the copy too, for the scripts that it hasn't yet asked for.
      clientsClaim: true,
      // Every link opens the same page.
      ignoreURLParametersMatching: [/./],
      // Other pages and caches on the host are none of the game's business.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      // A half-finished upload, a stale proxy or an error page must fail the install, not be kept as this version.
      manifestTransforms: [
        (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })) }),
      ],
    },
  });

  return [credit, ...app];
}
