import { expect, test } from '@playwright/test';
import { bundle } from '../../tools/browser/bundle';

test('the painter draws what three’s own renderer draws, after each kind of change', async ({ page }) => {
  const code = await bundle('tests/browser/painter-page.ts', 'painter');
  const frames = await page.evaluate(`${code};painter.compare()`);

  expect(frames).toHaveLength(16);
  for (const { name, error, unlikeThree, unlikeLast } of frames) {
    expect.soft({ name, error, unlikeThree }).toEqual({ name, error: 0, unlikeThree: 0 });
    expect.soft(unlikeLast, `${name} shows`).toBeGreaterThan(50);
  }
});
