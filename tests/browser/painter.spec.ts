import { expect, test } from '@playwright/test';
import { build } from 'vite';

test('the painter draws what three’s own renderer draws, after each kind of change', async ({ page }) => {
  const lib = { entry: 'tests/browser/painter-page.ts', formats: ['iife'], name: 'painter' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const frames = await page.evaluate(`${output[0].code};painter.compare()`);

  expect(frames).toHaveLength(16);
  for (const { name, error, unlikeThree, unlikeLast } of frames) {
    expect.soft({ name, error, unlikeThree }).toEqual({ name, error: 0, unlikeThree: 0 });
    expect.soft(unlikeLast, `${name} shows`).toBeGreaterThan(50);
  }
});
