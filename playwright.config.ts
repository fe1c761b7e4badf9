import { defineConfig } from '@playwright/test';
import { launchOptions, THRIFT } from './tools/browser/chromium';

/** The tests drive the built site. With software rendering, a small window is quickest. */
export default defineConfig({
  testDir: 'tests/browser',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 450 },
    // A quarter of the pixels to draw. A test that reads single pixels, or measures a layout, asks for them all.
    deviceScaleFactor: 0.5,
    locale: 'en-GB',
    launchOptions: launchOptions(THRIFT),
    // The worker would fetch every file again, and tests count requests.
    serviceWorkers: 'block',
  },
});
