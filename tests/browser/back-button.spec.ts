import { expect, test } from './fixtures';

// Later, as the page may be gone before the call returns.
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));

test('Back closes a page, pauses a fight and leaves a replay, and then leaves the game', async ({ game, page }) => {
  await game.open('mode=classic&seed=a');
  const before = await page.evaluate(() => history.length);
  await game.button('Settings').click();
  await back(page);
  await expect(game.dialog('Settings')).toBeHidden();

  await game.button('Start').click();
  await game.step(600);
  await back(page);
  await expect(game.dialog('Paused')).toBeVisible();
  await game.button('Main menu').click();

  await game.button('Logbook').click();
  await game.button('Watch').click();
  await expect(page.locator('.replay')).toBeVisible();
  await back(page);
  await expect(game.dialog('Logbook')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => history.length)).toBe(before + 1);

  await back(page);
  await expect(page).toHaveURL('about:blank');
});

test('Back pauses a siege, and never sets it going again', async ({ game, page }) => {
  await game.start('mode=siege');
  await page.locator('.siege-hud').waitFor();
  await back(page);
  await expect(page.getByText('Paused. You can still build.')).toBeVisible();
  await page.keyboard.press('Escape');
  await game.button('Settings').click();
  await back(page);
  await expect(game.button('Main menu')).toBeVisible();
  await back(page);
  await expect(page).toHaveURL('about:blank');
});
