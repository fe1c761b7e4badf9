import { expect, test, twinOf } from './fixtures';

/** Keeps a script from the page until the function that this gives is called. */
async function hold(page, name) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const isIt = new RegExp(`/${name}-[^/]*\\.js`);
  await page.route(isIt, (route) => released.then(() => route.continue()));
  return async () => {
    const arrival = page.waitForEvent('requestfinished', (request) => isIt.test(request.url()));
    release();
    await arrival;
  };
}

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('a late logbook says that it is coming, and gives way to Settings', async ({ game, page }) => {
  const release = await hold(page, 'cinema');
  await game.open('');
  await game.button('Logbook').click();
  await expect(page.locator('.pending')).toHaveText('Loading…');
  await game.button('Settings').click();
  await release();
  await expect(page.locator('.pending')).toHaveCount(0);
  await expect(game.dialog('Settings')).toBeVisible();
});

test('Escape takes back a Start that waits', async ({ game, page }) => {
  const release = await hold(page, 'siege-kit');
  await game.open('');
  await page.getByRole('radio', { name: 'Siege' }).check();
  await game.button('Start').click();
  await expect(page.locator('.launch .main')).toHaveText('Loading…');
  await page.keyboard.press('Escape');
  await expect(page.locator('.launch .main')).toHaveText('Start');
  await release();
  await expect(game.button(/^Cards/)).toBeVisible();
  expect(await game.summary()).toBeNull();
});

test('Escape takes back a Continue that was pressed in the logbook', async ({ game, page }) => {
  await game.start('mode=siege');
  await game.step(60);
  const release = await hold(page, 'siege-kit');
  await game.open('');
  await game.button('Logbook').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
  await expect(page.locator('.pending')).toBeVisible();
  await page.keyboard.press('Escape');
  await release();
  await page.getByRole('radio', { name: 'Siege' }).check();
  await expect(game.button(/^Cards/)).toBeVisible();
  expect(await game.summary()).toBeNull();
});

test('a Continue that waits says so on its own button', async ({ game, page }) => {
  await game.start('mode=siege');
  await game.step(60);
  const release = await hold(page, 'siege-kit');
  await game.open('');
  await game.button(/^Continue/).click();
  await expect(page.locator('.continue')).toContainText('Loading…');
  await expect(page.locator('.launch .main')).toHaveText('Start');
  await release();
  await expect(page.locator('.siege-hud')).toBeVisible();
  expect(await game.summary()).toMatchObject({ tick: 60 });
});

test('a late viewer leaves the next stage alone', async ({ game, page }) => {
  const release = await hold(page, 'cinema');
  await game.start('mode=classic');
  await game.fastForward(twinOf('mode=classic'));
  await game.button('Watch replay').click();
  await game.button('Next').click();
  await release();
  await expect(page.locator('.pending')).toHaveCount(0);
  await game.step(5);
  expect(await game.summary()).toMatchObject({ stage: 2, tick: 5 });
});

test('a siege’s menu stays up until its guide has come', async ({ game, page }) => {
  const release = await hold(page, 'counters');
  await game.start('mode=siege');
  await game.button('Menu').click();
  await game.button('Guide').click();
  await expect(page.locator('.pending')).toBeVisible();
  await expect(page.getByRole('dialog').getByText('Resume')).toBeVisible();
  await release();
  await expect(game.dialog('Guide')).toContainText('Raiders take the cheapest route');
  await game.button('Close').click();
  await expect(page.getByRole('dialog').getByText('Resume')).toBeVisible();
});

test('the editor stays up when Siege, chosen after it, comes later', async ({ game, page }) => {
  const [editor, siege] = [await hold(page, 'construction-kit'), await hold(page, 'siege-kit')];
  await game.open('');
  await game.button('Construction').click();
  await page.getByRole('radio', { name: 'Siege' }).check();
  await editor();
  await siege();
  await game.loaded();
  await expect(page.locator('.bench')).toBeVisible();
});

test.describe('on an emulated phone', () => {
  test.use({ deviceScaleFactor: 1, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a double tap on a card spends no gold, and a later tap there does', async ({ game, page }) => {
    const gold = () => page.evaluate(() => JSON.parse(localStorage['beaconhold.profile']).siege.gold);
    const settle = () => page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    await game.remember({ gold: 1000 });
    await game.open('mode=siege');
    await game.button(/^Cards/).tap();
    const card = page.locator('.card-button').nth(3);
    await card.tap();
    await settle();
    const spot = await middleOf(page.locator('.purchase .main'));
    await page.keyboard.press('Escape');

    // Stamped by hand, so that a slow machine makes the same gesture.
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000 - 2;
    const tap = async (after) => {
      for (const [type, touchPoints] of [
        ['touchStart', [{ x: spot[0], y: spot[1] }]],
        ['touchEnd', []],
      ])
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    };
    await tap(1);
    await expect(page.locator('.purchase')).toBeVisible();
    await settle();
    await tap(1.16);
    expect(await gold()).toBe(1000);
    await tap(2);
    await expect.poll(gold).toBeLessThan(1000);
  });
});

test('a double click on Stages opens the list, and picks none', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open('');
  await game.button(/Stages/).dblclick();
  await expect(game.dialog('Stages')).toBeVisible();
});
