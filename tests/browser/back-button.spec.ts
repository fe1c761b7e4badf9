import { emptyStage } from '../../src/sim/construction/beginnings';
import { packStage } from '../../src/storage/stage-link';
import { expect, test, twinOf } from './fixtures';

// Later, as the page may be gone before the call returns.
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));

/** Once the game has caught the last one. */
async function backAgain(page) {
  await expect.poll(() => page.evaluate(() => history.state)).toBe('over');
  await back(page);
}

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
  await backAgain(page);
  await expect(game.button('Main menu')).toBeHidden();
  await expect(page.getByText('Paused. You can still build.')).toBeVisible();

  await page.getByRole('button', { name: 'Cannon' }).click();
  await backAgain(page);
  await expect(page.locator('.brief.held')).toBeHidden();
  await expect(page.getByText('Paused. You can still build.')).toBeVisible();
  await backAgain(page);
  await expect(game.button('Start')).toBeVisible();
  await back(page);
  await expect(page).toHaveURL('about:blank');
});

test('Back from a tally leads to the title, where the run can be continued', async ({ game, page }) => {
  const query = 'mode=classic&seed=a';
  await game.start(query);
  await game.fastForward(twinOf(query));
  await expect(game.dialog('The light holds')).toBeVisible();
  await back(page);
  await page.locator('.continue').click();
  await expect(game.dialog('The light holds')).toBeVisible();
});

test('Back takes back a Start that waits for the models', async ({ game, page }) => {
  await page.route('**/*.glb*', () => undefined);
  await game.visit('quality=low&models=detailed');
  await game.button('Start').click();
  await expect(game.button('Loading…')).toBeVisible();
  await back(page);
  await expect(game.button('Start')).toBeVisible();
});

test("a mouse's Back closes one layer at a time, with no other press between", async ({ game, page, context }) => {
  await game.start('mode=classic&seed=a');
  await game.step(600);
  await game.open('');
  await game.button('Logbook').click();
  await game.button('Watch').click();
  await expect(page.locator('.replay')).toBeVisible();

  // Playwright's own calls count as a player's touch, which would hide the fault.
  const browser = await context.newCDPSession(page);
  const shown = async () => {
    const expression = `[history.state, !!document.querySelector('.replay'), !!document.querySelector('[role=dialog]')]`;
    return (await browser.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  };
  for (const expected of [
    ['over', false, true],
    ['under', false, false],
  ]) {
    await browser.send('Input.dispatchMouseEvent', {
      type: 'mouseReleased',
      x: 3,
      y: 3,
      button: 'back',
      clickCount: 1,
    });
    await expect.poll(shown).toEqual(expected);
  }
});

test("Back closes Construction's dialog, a trial and then Construction, and doesn't bring a link back", async ({
  game,
  page,
}) => {
  await game.visit(`quality=low&models=code&custom=${await packStage(emptyStage('Ours'))}`);
  await game.button('Edit').click();
  await game.button('Share').click();
  await back(page);
  await expect(page.locator('.bench-dialog')).toBeHidden();
  await expect(page.getByRole('application')).toBeVisible();
  await game.button('Play').click();
  await page.locator('.hud').waitFor();
  await backAgain(page);
  await expect(game.dialog('Paused')).toBeVisible();
  await backAgain(page);
  await expect(page.getByRole('application')).toBeVisible();
  await backAgain(page);
  await expect(game.button('Start')).toBeVisible();
  expect(page.url()).not.toContain('custom=');
});

test("Back from a link's stage goes to the page before", async ({ game, page }) => {
  await game.visit(`quality=low&models=code&custom=${await packStage(emptyStage('Ours'))}`);
  await expect(game.button('Edit')).toBeVisible();
  await back(page);
  await expect(page).toHaveURL('about:blank');
});
