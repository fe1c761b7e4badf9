import { defineConfig } from 'vitest/config';
import { ruleOutKinds } from './tools/release/absent-kinds';
import { creditArt } from './tools/release/art-credits';
import { packAtlases } from './tools/release/atlases';
import { subsetFonts } from './tools/release/fonts';
import { minifyShaders } from './tools/release/glsl';
import { renderIcons } from './tools/release/icons';
import { installable, LICENCES } from './tools/release/installable';
import { leanThree } from './tools/release/lean-three';
import { precompute } from './tools/release/precomputed';
import { quietThree } from './tools/release/quiet-three';
import { scriptUrls } from './tools/release/script-urls';
import { dropUnusedMethods } from './tools/release/unused-methods';
import { stampVersion } from './tools/release/version';

export default defineConfig({
  // Relative URLs let the site live in any folder of any host.
  base: './',
  plugins: [
    scriptUrls(),
    leanThree(),
    quietThree(),
    ruleOutKinds(),
    minifyShaders(),
    dropUnusedMethods(),
    precompute(),
    subsetFonts(),
    packAtlases(),
    stampVersion(),
    renderIcons(),
    creditArt(),
    installable(),
  ],
  build: {
    minify: 'terser',
    terserOptions: {
      ecma: 2020,
      compress: {
        passes: 2,
        // A function that is inlined where it is called would be made anew at each call, in every frame.
        reduce_funcs: false,
        // Comparisons gzip better as they were written.
        comparisons: false,
        lhs_constants: false,
      },
    },
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    license: { fileName: LICENCES },
  },
  test: {
    include: ['tests/rules/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Node loads the modules itself, once a worker. Vite's runner reads each import through a getter, which slows the rules.
    isolate: false,
    unstubGlobals: true,
    execArgv: ['--import', 'tsx'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
