import { DEFAULT_KEYS } from '../../src/content/keys';
import { NEW_PROFILE, PROFILE_KEY } from '../../src/storage/profile';
import { centreOf, fingersOn } from '../../tools/browser/fingers';
import { A, B, DOWN, mockGamepads, START, UP, X } from '../../tools/browser/gamepads';
import { expect, press, test, twinOf } from './fixtures';

/** Stops the page's clock, so that a slow machine presses as soon as a quick one. The function that it gives moves it on. */
async function stopClock(page) {
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });
  return (milliseconds) =>
    page.evaluate((passed) => {
      window.now += passed;
    }, milliseconds);
}

function bind(page, keys) {
  const settings = { ...NEW_PROFILE.settings, keys: { ...DEFAULT_KEYS, ...keys } };
  return page.addInitScript(
    (entry) => localStorage.setItem(...entry),
    [PROFILE_KEY, JSON.stringify({ ...NEW_PROFILE, settings })],
  );
}

test('the editor names no shortcut whose key the tank has taken', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await bind(page, { weapon1: 'KeyB', fire1: 'Enter', fire2: 'Space' });
  await game.open('');
  await game.button('Construction').click();
  await expect(page.locator('.bench-action kbd')).toHaveText(['X']);
  await expect(page.locator('.bench-advice li', { hasText: 'Enter' })).toHaveText([/paint/i]);
});

test('Enter, bound to a direction, starts no play test', async ({ game, page }) => {
  await bind(page, { up1: 'Enter', fire2: 'KeyL' });
  await game.open('');
  await game.button('Construction').click();
  await page.locator('.bench-advice').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await game.step(2);
  await expect(game.button('Undo')).toBeEnabled();
  await expect(page.locator('.hud')).toHaveCount(0);
});

test('Space, bound to Pause, stops and starts a replay', async ({ game, page }) => {
  await bind(page, { fire1: 'KeyP', pause: 'Space' });
  await game.start('mode=classic');
  await game.step(300 * 120);
  await game.button('Watch replay').click();
  await page.locator('.track[data-state="ready"]').waitFor();
  for (const tick of [0, 10]) {
    await page.keyboard.press('Space');
    await game.step(10);
    expect(await game.summary()).toMatchObject({ tick });
  }
});

test('Space, bound to Pause, also ends a siege’s pause', async ({ game, page }) => {
  await bind(page, { fire1: 'KeyP', pause: 'Space' });
  await game.start('mode=siege');
  for (const tick of [0, 10]) {
    await page.keyboard.press('Space');
    await game.step(10);
    expect(await game.summary()).toMatchObject({ tick });
  }
});

test('a partner who is still firing doesn’t end the pause of an unplugged, mocked gamepad', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  await game.start('mode=classic&players=2');
  for (const pad of [0, 1]) await pads.set(pad, []);
  const wait = await stopClock(page);
  await pads.press(A);
  await pads.set(1, null);
  await expect(game.button('Resume')).toBeFocused();
  await pads.press(A, B);
  await page.keyboard.press('Enter');
  await game.step(10);
  expect(await game.summary()).toMatchObject({ tick: 0 });
  await wait(1000);
  await pads.press(A);
  await game.step(10);
  expect(await game.summary()).toMatchObject({ tick: 10 });
});

test('a partner’s direction, still held by key or mocked gamepad, leaves a pause’s focus on Resume', async ({
  game,
  page,
}) => {
  const pads = await mockGamepads(page);
  await game.start('mode=classic&players=2');
  for (const pad of [0, 1]) await pads.set(pad, []);
  const wait = await stopClock(page);
  await pads.set(1, [DOWN]);
  await page.keyboard.down('ArrowDown');
  await pads.press(START);
  await wait(1000);
  await pads.set(1, [DOWN]);
  await expect(game.button('Resume')).toBeFocused();
  // A key that is down already repeats.
  await page.keyboard.down('ArrowDown');
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(game.button('Resume')).not.toBeFocused();
  await pads.set(1, [UP]);
  await expect(game.button('Resume')).toBeFocused();
});

test('a siege that resumes from its menu leaves no button in focus', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  await game.start('mode=siege');
  await pads.set(0, []);
  await pads.press(START, DOWN);
  await expect(page.locator('.siege-hud :focus')).toHaveCount(1);
  await pads.press(B);
  await expect(page.getByRole('dialog')).toBeVisible();
  await pads.press(START);
  await expect(page.locator('.siege-hud')).toHaveAttribute('data-paused', 'false');
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await expect(page.locator('.siege-hud :focus')).toHaveCount(0);
});

test('a mocked gamepad that is still firing opens no menu over a siege’s pause', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  await game.start('mode=siege&players=2');
  await pads.set(0, []);
  const wait = await stopClock(page);
  await pads.press(B);
  await page.keyboard.press('KeyP');
  await pads.press(B);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await wait(1000);
  await pads.press(B);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a partner’s weapon button, on a mocked gamepad, doesn’t close an offer that has just opened', async ({
  game,
  page,
}) => {
  const pads = await mockGamepads(page);
  const query = 'mode=siege&seed=1&players=2';
  await game.remember({ taught: true });
  await game.start(query);
  await pads.set(0, []);
  for (let plot = 27, built = 0; built < 3; plot++)
    if (!(await game.order({ type: 'build', plot, kind: 'cannon' }))) built++;
  while (!(await game.summary()).picks) await game.step(600);
  const wait = await stopClock(page);
  await page.keyboard.press('KeyR');
  await pads.press(B);
  await expect(game.dialog('Pick a card')).toBeVisible();
  await wait(1000);
  await pads.press(B);
  await expect(game.dialog('Pick a card')).toHaveCount(0);

  // Nor does a partner who never stops tapping fire take a card, or keep the other from it.
  const { picks } = await game.summary();
  await page.keyboard.press('KeyR');
  for (let tap = 0; tap < 6; tap++) {
    await wait(300);
    await page.keyboard.press('Enter');
  }
  expect(await game.summary()).toMatchObject({ picks });
  await page.keyboard.press('Space');
  expect(await game.summary()).toMatchObject({ picks: picks - 1 });
});

test('a lone player’s stray shot takes no card from an offer that has just opened', async ({ game, page }) => {
  const query = 'mode=siege&seed=1';
  await game.remember({ taught: true });
  await game.start(query);
  await game.fastForward(twinOf(query), ({ commander }) => commander.picks > 0);
  const wait = await stopClock(page);
  await press(page, 'KeyR', 'Space');
  expect(await game.summary()).toMatchObject({ picks: 1 });
  await wait(1000);
  await press(page, 'Space');
  expect(await game.summary()).toMatchObject({ picks: 0 });
});

test('a double press of Sell only asks', async ({ game, page }) => {
  await game.remember({ taught: true });
  await game.start('mode=siege&seed=1');
  for (const key of ['KeyE', 'Space', 'Space', 'KeyN']) await page.keyboard.press(key);
  // Until the cannon has fired, and so sells at a loss.
  while (await game.button(/^Sell.* 40$/).count()) await game.step(240);
  const wait = await stopClock(page);
  await game.button(/^Sell/).dblclick();
  await expect(game.button(/^Sure\?/)).toBeVisible({ timeout: 5000 });
  await wait(1000);
  await game.button(/^Sure\?/).click();
  await expect(page.locator('.inspector')).toHaveCount(0);
});

test.describe('on an emulated phone', () => {
  test.use({ deviceScaleFactor: 1, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the touch controls let go when a key hides them under a finger', async ({ game, page }) => {
    await game.open('mode=siege');
    await game.button('Start').tap();
    const fingers = await fingersOn(page);
    const pad = page.getByRole('application', { name: 'Drive' });
    await fingers.put(1, await centreOf(pad, 0, -50));
    await game.step(2);
    await page.keyboard.press('KeyM');
    await expect(pad).toHaveCount(0);
    await game.step(1);
    const before = await game.tank();
    await game.step(10);
    expect(await game.tank()).toMatchObject({ y: before.y });
  });

  test('a finger that slides off Call calls nothing', async ({ game, page }) => {
    await game.remember({ taught: true });
    await game.open('mode=siege');
    await game.button('Start').tap();
    await game.readQuestion();
    const fingers = await fingersOn(page);
    await fingers.put(1, await centreOf(game.button(/^Call/)));
    await fingers.put(1, await centreOf(page.locator('.clearing')));
    await fingers.lift(1);
    expect(await game.summary()).toMatchObject({ wave: 0 });
    await game.button(/^Call/).tap();
    expect(await game.summary()).toMatchObject({ wave: 1 });
  });

  test('thumbs drive again once a mocked gamepad is unplugged with its cursor open', async ({ game, page }) => {
    const pads = await mockGamepads(page);
    await game.remember({ taught: true });
    await game.start('mode=siege');
    await pads.set(0, []);
    await pads.press(X);
    await expect(page.locator('.brief.held')).toBeVisible();
    await pads.set(0, null);
    await game.button('Resume').tap();
    const before = await game.tank();
    await (await fingersOn(page)).put(1, await centreOf(page.getByRole('application', { name: 'Drive' }), 0, -50));
    await game.step(10);
    expect((await game.tank()).y).toBeLessThan(before.y);
  });
});
