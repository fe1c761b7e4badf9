import { A, B, DOWN, LEFT, mockGamepads, RIGHT, START, UP } from '../../tools/browser/gamepads';
import { expect, test } from './fixtures';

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
  await expect(page.getByRole('alert')).toContainText('unplugged');
  await press(START);
  await expect(page.getByRole('alert')).toBeEmpty();
  await expect(game.dialog('Paused')).toBeHidden();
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
