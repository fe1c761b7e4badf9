import { expect, test } from './fixtures';

test('a bad link gets the title screen and a message that names each bad value', async ({ game, page }) => {
  await game.open('mode=chess&stage=<i>7&players=2');
  await expect(page.getByRole('alert')).toContainText('“mode” can’t be “chess”');
  await expect(page.getByRole('alert')).toContainText('“stage” can’t be “<i>7”');
  await expect(page.getByRole('radio', { name: 'Co-op' })).toBeChecked();
  await expect(game.button('Start')).toBeFocused();
  expect(await game.summary()).toBeNull();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('a browser without WebGL, mocked, gets a plain message', async ({ game }) => {
  const { page } = game;
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
});

test('without debug in the link there is no hook', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?quality=low');
  await expect(game.button('Start')).toBeVisible();
  expect(await page.evaluate(() => 'battleCity' in window)).toBe(false);
});

test('with storage mocked to throw, the game plays and says so once', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await game.start('mode=classic');
  await page.keyboard.press('KeyM');
  await game.step(10);
  expect((await game.summary()).tick).toBe(10);
  await expect(game.button('Unmute')).toBeVisible();
  await expect(page.getByText('storage is full or blocked')).toHaveCount(1);
});
