import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative URLs let the site live in any folder of any host.
  base: './',
  build: { chunkSizeWarningLimit: 1000, license: { fileName: 'licences.txt' } },
  test: { include: ['tests/rules/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
