import { fileURLToPath } from 'node:url';
import { build, type Rollup } from 'vite';
import { WEAPON_IDS, type WeaponId } from '../../../src/content/weapons/names';
import type { Muzzles } from '../../../src/ui/weapons/viewer/viewer';
import type { Exhibits } from './page';

const LICENCES = 'licences.txt';

async function bundle(): Promise<{ script: string; styles: string; licences: string }> {
  const { output } = (await build({
    configFile: false,
    envFile: false,
    root: fileURLToPath(new URL('../../..', import.meta.url)),
    logLevel: 'silent',
    publicDir: false,
    // These would otherwise follow the caller's NODE_ENV, and bring this checkout's paths into the script.
    esbuild: { jsxDev: false },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      modulePreload: false,
      assetsInlineLimit: Infinity,
      license: { fileName: LICENCES },
      rollupOptions: { input: fileURLToPath(new URL('main.tsx', import.meta.url)) },
    },
  })) as Rollup.RollupOutput;
  const text = (ending: string): string =>
    output
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
      .join('');
  return { script: text('.js'), styles: text('.css'), licences: text(LICENCES) };
}

/** The viewer as one HTML file that asks for nothing else. The same atlases (as PNG) and muzzles give the same bytes. */
export async function viewerPage(atlases: Record<WeaponId, Uint8Array>, muzzles: Muzzles): Promise<string> {
  const { script, styles, licences } = await bundle();
  const urls = WEAPON_IDS.map((id) => [id, `data:image/png;base64,${Buffer.from(atlases[id]).toString('base64')}`]);
  const exhibits: Exhibits = { atlases: Object.fromEntries(urls), muzzles };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Beaconhold</title>
<style>${styles}</style>
</head>
<body>
<main></main>
<noscript>The viewer needs JavaScript.</noscript>
<script type="application/json" id="exhibits">${JSON.stringify(exhibits)}</script>
<script type="module">${script}</script>
<script type="text/plain" id="licences">
${licences}</script>
</body>
</html>
`;
}
