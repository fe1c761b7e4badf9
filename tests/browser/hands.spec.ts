import { hashGame } from '../../src/sim/summary';
import { A, B, DOWN, LB, LEFT, mockGamepads, RIGHT, START, UP, X, Y } from '../../tools/browser/gamepads';
import { expect, test, twinOf } from './fixtures';
import { inspect } from './inspection';

test('two mocked gamepads work the menus, drive a tank each and rumble, and unplugging one pauses', async ({
  game,
  page,
}) => {
  const { set, press } = await mockGamepads(page);
  await page.setViewportSize({ width: 900, height: 640 });
  await game.open('mode=endless');
  await set(0, []);
  await expect(page.getByText('Left stick')).toBeVisible();

  await press(DOWN, RIGHT, A, DOWN, DOWN, UP);
  await expect(game.dialog('Settings')).toBeVisible();
  await page.getByRole('slider').focus();
  await press(LEFT);
  await expect(page.getByRole('slider')).toHaveValue('0.75');
  await expect(page.getByRole('slider')).toHaveCSS('outline-style', 'solid');
  await press(B);
  await expect(game.button('Settings')).toBeFocused();
  await press(UP, UP, RIGHT, RIGHT, A, DOWN, A);
  expect((await game.summary()).players).toHaveLength(2);

  await set(0, [], [0.2, -0.2, 0, 0]);
  await game.hold('ArrowUp', 6);
  expect((await game.summary()).players).toMatchObject([
    { x: 9, y: 25 },
    { x: 17, y: expect.closeTo(24.79) },
  ]);
  await set(1, []);
  await set(1, []);
  await set(0, [], [-1, 0, 0, 0]);
  await set(1, [RIGHT, A]);
  await game.step(6);
  expect((await game.summary()).players).toMatchObject([{ facing: 'west' }, { facing: 'east' }]);
  expect(await page.evaluate(() => window.rumbles)).toEqual([1]);

  await set(1, null);
  await expect(game.dialog('Paused')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('player 2’s gamepad was unplugged');
  await press(START);
  await expect(page.getByRole('alert')).toBeEmpty();
  await expect(game.dialog('Paused')).toBeHidden();
});

test('Menu on a mocked gamepad presses the title’s yellow button wherever the focus is, and nothing under a sheet', async ({
  game,
  page,
}) => {
  const { set, press } = await mockGamepads(page);
  const query = 'mode=classic&seed=a';
  await game.open(query);
  await set(0, []);
  await game.button('Settings').click();
  await press(START);
  await expect(game.dialog('Settings')).toBeVisible();
  await press(B);
  await game.button('Guide').focus();
  await press(START);
  await page.locator('.hud').waitFor();
  await game.fastForward(twinOf(query));
  await game.step(600);
  const { score } = await game.summary();
  await game.button('Main menu').click();
  await game.button('Guide').focus();
  await press(START);
  expect(score).toBeGreaterThan(0);
  await expect.poll(() => game.summary()).toMatchObject({ phase: 'won', score });
});

test('the focus stays on the Arsenal’s switch, skips the keys for a mocked gamepad, and returns from a replay', async ({
  game,
  page,
}) => {
  const { set, press } = await mockGamepads(page);
  await page.setViewportSize({ width: 900, height: 640 });
  await game.open('mode=endless&seed=1&stage=30');
  await set(0, []);
  const arsenal = page.getByRole('switch');
  await arsenal.focus();
  await Promise.all([page.waitForResponse(/weapons-kit.*js/), press(A)]);
  await expect(arsenal).toBeChecked();
  await expect(arsenal).toBeFocused();

  await game.button('Settings').focus();
  await press(A, DOWN);
  await expect(game.dialog('Settings')).toContainText('Turn, or press to zoom');
  await expect(game.button('Mute')).toBeFocused();
  await press(B);

  await game.button('Start').click();
  await page.locator('.hud').waitFor();
  await game.step(120 * 300);
  await game.button('Watch replay').focus();
  await expect(() => press(A).then(() => expect(page.locator('.replay')).toBeVisible({ timeout: 500 }))).toPass();
  await press(B);
  await expect(game.button('Watch replay')).toBeFocused();

  await game.button('Retry').press('Enter');
  await game.step(9);
  await press(START);
  await game.button('Main menu').press('Enter');
  await game.button('Logbook').press('Enter');
  const second = page.getByRole('button', { name: /^Watch/ }).nth(1);
  await second.press('Enter');
  await page.locator('.replay').waitFor();
  await press(B);
  await expect(second).toBeFocused();
});

test.describe(() => {
  test.use({ deviceScaleFactor: 1 });

  test('a mocked gamepad spells a seed, and with no letters keeps the one it had', async ({ game, page }) => {
    const { set, press } = await mockGamepads(page);
    await game.open('mode=endless&seed=kept');
    const field = page.locator('.seed input');
    await field.click();
    await set(0, []);
    await press(A);
    await expect(game.button('a')).toBeFocused();
    await press(Y, B);
    await expect(field).toHaveValue('kept');

    await expect(field).toBeFocused();
    await press(A);
    await expect(game.button('a')).toBeFocused();
    await page.keyboard.type('mist 1');
    await page.keyboard.press('Enter');
    await expect(field).toHaveValue('mist 1');
    await expect(game.button('Mute')).toBeVisible();

    await expect(field).toBeFocused();
    await press(A);
    await expect(game.button('a')).toBeFocused();
    await press(A, RIGHT, LB, A, A, A, X);
    await expect(game.dialog('Seed').locator('input')).toHaveValue('aBb');
    await inspect(game, 'seed', ['Close']);
    await press(START);
    await expect(field).toHaveValue('aBb');
    await game.button('Start').press('Enter');
    expect((await game.summary()).hash).toBe(hashGame(twinOf('mode=endless&seed=aBb')));
  });
});

test('keys are rebound by keyboard alone, with conflicts named, and hints follow a mocked AZERTY layout', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyW', 'z'],
        ['KeyA', 'q'],
      ]);
  });
  await page.setViewportSize({ width: 900, height: 640 });
  await game.open('mode=endless');
  await expect(page.locator('.hints li').first()).toHaveText('ZQSDDrive');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press('ArrowDown', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowLeft');
  await expect(game.button('Player 1 Up: Z')).toBeFocused();
  await press('Enter', 'Digit1');
  await expect(page.locator('.key-message[role=status]')).toContainText('1 is kept for');
  await press('Space');
  await expect(page.locator('.key-message[role=status]')).toHaveText(
    'Space was the key for “Player 1 Fire”, which now has Z.',
  );
  await press('Enter', 'Escape');
  await expect(game.button('Player 1 Up: Space')).toHaveAttribute('aria-pressed', 'false');

  await page.reload();
  await expect(page.locator('.hints li').first()).toHaveText('SpaceQSDDrive');
  await press('Enter');
  await game.hold('Space', 6);
  expect((await game.tank()).y).toBeCloseTo(24.79);
});

test('a paused game draws only when something changes', async ({ game, page }) => {
  game.drawn = true;
  await page.addInitScript(() => {
    window.clears = 0;
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.clears++;
      clear.call(this, mask);
    };
  });
  const clearsIn = (frames) =>
    page.evaluate(async (count) => {
      window.clears = 0;
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
      return window.clears;
    }, frames);
  await page.setViewportSize({ width: 320, height: 240 });
  await game.start('mode=classic');
  await page.keyboard.press('KeyP');
  await game.draw();
  await game.setRunning(true);
  expect(await clearsIn(10)).toBe(0);
  await page.keyboard.press('KeyC');
  expect(await clearsIn(2)).toBeGreaterThan(0);
});
