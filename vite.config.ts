import { defineConfig } from 'vitest/config';
import { subsetFonts } from './tools/release/fonts';
import { minifyShaders } from './tools/release/glsl';
import { renderIcons } from './tools/release/icons';
import { installable, LICENCES } from './tools/release/installable';
import { leanThree } from './tools/release/lean-three';
import { scriptUrls } from './tools/release/script-urls';
import { thriftyThree } from './tools/release/thrifty-three';
import { stampVersion } from './tools/release/version';

export default defineConfig({
  // Relative URLs let the site live in any folder of any host.
  base: './',
  plugins: [
    scriptUrls(),
    leanThree(),
    thriftyThree(),
    minifyShaders(),
    subsetFonts(),
    stampVersion(),
    renderIcons(),
    installable(),
  ],
  build: { chunkSizeWarningLimit: 1000, license: { fileName: LICENCES } },
  test: { include: ['tests/rules/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
