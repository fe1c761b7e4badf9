import { defineConfig } from '@playwright/test';
import inChromium from './playwright.config';

/** The same site in the browsers that Playwright can't drive as a system has them. Chromium draws what they are held to. */
export default defineConfig(inChromium, {
  testDir: 'tests/webdriver',
  workers: 1,
  use: { deviceScaleFactor: 1 },
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
