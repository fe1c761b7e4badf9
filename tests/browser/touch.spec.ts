import sharp from 'sharp';
import { centreOf, fingersOn } from '../../tools/browser/fingers';
import { A, mockGamepads, RB, START, UP } from '../../tools/browser/gamepads';
import { expect, test } from './fixtures';

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

test('two thumbs drive and fire, a third orbits, and a pinch zooms', async ({ game, page }) => {
  game.drawn = true;
  await game.open('mode=endless');
  await game.button('Start').tap();
  const fingers = await fingersOn(page);
  const [pad, trigger] = [page.getByRole('application', { name: 'Drive' }), game.button('Fire')];
  const moves = async () => {
    await game.step(1);
    const before = await game.tank();
    await game.step(6);
    return (await game.tank()).y !== before.y;
  };

  await test.step('the field ends above the controls', async () => {
    expect((await page.locator('#field').boundingBox()).height).toBeLessThanOrEqual((await pad.boundingBox()).y);
  });

  await test.step('a thumb slides to a new direction while the other shoots a way through the brick', async () => {
    await fingers.put(1, await centreOf(pad, -50, 0));
    await game.step(1);
    expect((await game.tank()).facing).toBe('west');
    await fingers.put(1, await centreOf(pad, 90, 10));
    await game.step(120);
    const atWall = (await game.tank()).x;
    await fingers.put(2, await centreOf(trigger));
    await game.step(20);
    await fingers.lift(2);
    await game.step(60);
    expect((await game.tank()).x).toBeCloseTo(atWall + 0.5);
    await fingers.put(1, await centreOf(pad, -50, 0));
    await game.step(20);
  });

  await test.step('either thumb can lift first', async () => {
    await fingers.put(1, await centreOf(pad, 0, -50));
    await fingers.put(2, await centreOf(trigger));
    expect(await moves()).toBe(true);
    await fingers.lift(1);
    expect(await moves()).toBe(false);
    await expect(trigger).toHaveAttribute('data-held', 'true');
  });

  await test.step('a third finger orbits, and a cancelled touch lets go of everything', async () => {
    await fingers.put(1, await centreOf(pad, 0, -50));
    await fingers.put(3, [20, 250]);
    await fingers.put(3, [280, 250]);
    await game.step(1);
    expect((await game.tank()).facing).toBe('east');
    await fingers.put(3, [20, 250]);
    expect(await moves()).toBe(true);
    await fingers.cancel();
    expect(await moves()).toBe(false);
    await expect(trigger).toHaveAttribute('data-held', 'false');
  });

  await test.step('a pinch zooms the camera and not the page', async () => {
    await game.step(300);
    const before = await game.picture();
    await fingers.put(1, [130, 250]);
    await fingers.put(2, [190, 250]);
    await fingers.put(2, [300, 250]);
    await fingers.cancel();
    await game.step(60);
    expect(await game.differenceFrom(before)).toBeGreaterThan(12);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  await test.step('pause answers while a thumb is down, and turning the phone keeps the game', async () => {
    await fingers.put(1, await centreOf(pad, 0, -50));
    await fingers.put(2, await centreOf(game.button('Pause')));
    await fingers.lift(2);
    await expect(game.dialog('Paused')).toBeVisible();
    await fingers.lift(1);
    const run = await game.summary();
    await page.setViewportSize({ width: 568, height: 320 });
    await game.button('Resume').tap();
    expect(await game.summary()).toEqual(run);
    expect(await moves()).toBe(false);
  });
});

test('a page that was zoomed in a menu can be pinched back over the field', async ({ game, page }) => {
  await game.open('mode=endless&quality=low&models=code');
  const fingers = await fingersOn(page);
  const pinch = async (x, y, from, to) => {
    await fingers.put(1, [x, y]);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) await fingers.put(2, [x + from + share * (to - from), y]);
    for (const id of [1, 2]) await fingers.lift(id);
  };
  const zoom = () => page.evaluate(() => visualViewport.scale);

  await game.button('Settings').tap();
  await expect(game.dialog('Settings')).toBeVisible();
  await pinch(100, 280, 90, 180);
  await expect.poll(zoom).toBeGreaterThan(1.3);
  await page.keyboard.press('Escape');
  await game.button('Start').press('Enter');
  await expect(game.button('Pause')).toBeVisible();
  await page.evaluate(() => {
    window.touched = [];
    addEventListener('pointerdown', ({ target }) => touched.push(target.id));
  });
  await pinch(5, 60, 165, 20);
  expect(await page.evaluate(() => touched)).toEqual(['field', 'field']);
  await expect.poll(zoom).toBeCloseTo(1);
  // The field takes pinches for its camera again.
  await expect(page.locator('#field')).toHaveCSS('touch-action', 'none');
});

test('a siege’s field shows above the controls that hide most of its canvas', async ({ game, page }) => {
  game.drawn = true;
  await game.remember({ taught: true });
  await game.open('mode=siege&seed=1');
  await game.button('Start').tap();
  const [x, y] = (await game.middle()).map(Math.round);
  // Cut out afterwards, as a clipped screenshot is composited differently.
  const patch = sharp(await page.screenshot()).extract({ left: x - 50, top: y - 50, width: 100, height: 100 });
  const [, green] = (await sharp(await patch.toBuffer()).stats()).channels;
  // A meadow, and not the page's dark olive, whose green is 32.
  expect(green.mean).toBeGreaterThan(70);
});

test('the touch controls come back with a tap that presses nothing else, or as a mock pad is unplugged', async ({
  game,
  page,
}) => {
  const { set, press } = await mockGamepads(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('mode=siege&seed=1');
  await game.button('Start').tap();
  const pad = page.getByRole('application', { name: 'Drive' });
  const tower = page.getByRole('button', { name: /^Ricochet/ });
  const towerByTouch = await centreOf(tower);
  await set(0, []);
  await expect(pad).toBeHidden();
  await page.touchscreen.tap(...towerByTouch);
  await expect(pad).toBeVisible();
  await expect(tower).toHaveAttribute('aria-pressed', 'false');

  await press(RB);
  await expect(pad).toBeHidden();
  await set(0, null);
  await expect(pad).toBeVisible();
});

test('on an emulated phone the first mock pad is the partner’s, and the second puts the touch controls away', async ({
  game,
  page,
}) => {
  const { set } = await mockGamepads(page);
  /** Whether each tank moves while a pad's cross is held. */
  const drive = async (index) => {
    const before = (await game.summary()).players;
    await set(index, [UP]);
    await game.step(20);
    await set(index, []);
    await game.step(20);
    return (await game.summary()).players.map(({ y }, seat) => y !== before[seat].y);
  };
  const pad = page.getByRole('application', { name: 'Drive' });
  await game.open('mode=classic&players=2');
  await expect(page.getByText('Player 2 needs')).toBeVisible();
  await set(0, []);
  await page.getByRole('heading', { level: 1 }).tap();
  await expect(page.getByText('Player 2 needs')).toBeHidden();
  await game.button('Start').tap();

  expect(await drive(0)).toEqual([false, true]);
  await expect(pad).toBeVisible();
  await page.keyboard.press('KeyP');
  await game.button('Resume').press('Space');
  await expect(pad).toBeVisible();
  expect(await drive(1)).toEqual([true, false]);
  await expect(pad).toBeHidden();
});

test('a lone player’s mock pad passes to the partner in co-op, and the touch controls return', async ({
  game,
  page,
}) => {
  const { press } = await mockGamepads(page);
  await game.open('mode=classic');
  await press(UP);
  await page.getByRole('radio', { name: 'Co-op' }).focus();
  await press(A);
  await game.button('Start').focus();
  await press(A);
  await expect(page.getByRole('application', { name: 'Drive' })).toBeVisible();
  await press(START);
  await expect(game.dialog('Paused')).toContainText('Player 2');
  await expect(game.dialog('Paused')).not.toContainText('Player 1');
});

test.describe('a tap straight after a flick counts', () => {
  /** Not the locator's tap, whose wait for a steady button may outlast a fling. */
  const tapAtOnce = async (button) => button.page().touchscreen.tap(...(await centreOf(button)));

  for (const surface of ['#field', '.direction-pad', '.trigger']) {
    test(`off ${surface}`, async ({ game, page }) => {
      const fingers = await fingersOn(page);
      await game.open('');
      await game.button('Start').tap();
      await game.step(1);
      await fingers.flick(await centreOf(page.locator(surface), -20));
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await tapAtOnce(game.button('Resume'));
      await expect(game.button('Resume')).toBeHidden();
    });
  }

  test('off the editor’s field', async ({ game, page }) => {
    const fingers = await fingersOn(page);
    await game.open('');
    await game.button('Construction').tap();
    await fingers.flick(await centreOf(page.locator('.bench-clearing'), -20));
    await tapAtOnce(game.button('Ice'));
    await expect(game.button('Ice')).toHaveAttribute('aria-pressed', 'true');
  });
});
