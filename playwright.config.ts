import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser/chromium';

/** The tests drive the built site. With software rendering, one worker and a small window are quickest. */
export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 450 },
    locale: 'en-GB',
    launchOptions: launchOptions(),
    // The worker would fetch every file again, and tests count requests.
    serviceWorkers: 'block',
  },
});
