import { expect, press, test } from './fixtures';
import { overflowing } from './inspection';

const SIZES = [
  [320, 568],
  [390, 844],
  [820, 1180],
  [568, 320],
  [667, 375],
  [844, 390],
  [1180, 820],
];

test.use({ deviceScaleFactor: 1, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** Those of some parts that the panels or briefs run more than a margin into. */
function covered(covers, parts) {
  for (const animation of document.getAnimations()) animation.finish();
  const MARGIN = 10;
  return parts.filter((part) => {
    const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
    return covers
      .map((cover) => cover.getBoundingClientRect())
      .some((box) => Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top) > MARGIN);
  });
}

async function expectClear(page, selector, count, more = []) {
  const parts = ['.clearing', '.direction-pad', '.toolbar', '.triggers', ...more];
  await expect(page.locator(selector)).toHaveCount(count);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.locator(selector).evaluateAll(covered, parts), `${selector} at ${width}`).toEqual([]);
  }
}

test('an emulated finger reads what a tower is for, and its figures once it has a plot', async ({ game, page }) => {
  await game.open('mode=siege&seed=1');
  await game.button('Start').tap();
  await page.getByRole('button', { name: 'Cannon' }).tap();
  await expect(page.locator('.brief .about')).toBeVisible();
  await expect(page.locator('.brief dt:visible')).toHaveCount(0);
  await game.step(240);
  await page.evaluate(() => window.battleCity.draw());
  const { x, y, width, height } = await page.locator('.clearing').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator('.brief dt:visible')).toHaveText(['Damage', 'Range', 'Shots/s']);
  await expect(page.locator('.brief .about')).toBeHidden();
});

test('while a partner builds by keys, an emulated finger keeps the field, the bar and its buttons', async ({
  game,
  page,
}) => {
  await game.remember({ taught: true });
  await game.open('mode=siege&seed=1&players=2');
  await game.button('Start').tap();
  await page.getByRole('button', { name: 'Cannon' }).tap();

  await press(page, 'Slash');
  await expect(game.button('Build here')).toBeVisible();
  await expectClear(page, '.brief.held', 2, ['.build-bar']);
  await press(page, 'Enter', 'Enter');
  await expectClear(page, '.inspector', 1, ['.build-bar', '.brief.held']);
  await game.button('Cancel').tap();
  await expectClear(page, '.inspector', 1, ['.build-bar']);
  await expect(page.locator('.build-bar')).toBeVisible();
  await press(page, 'KeyE', 'Space', 'Space');
  // Player one's keys have put the touch controls away.
  await page.locator('.readings').tap({ position: { x: 9, y: 9 } });
  await expect(page.locator('.direction-pad')).toBeVisible();
  await expectClear(page, '.inspector', 2);
});

test('nothing that a partner opens by keys moves or covers an emulated finger’s buttons', async ({ game, page }) => {
  /** Each button of player one's that a tap at its middle reaches, with that middle. */
  const reachable = (buttons) => {
    for (const animation of document.getAnimations()) animation.finish();
    return buttons.flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      return button.contains(document.elementFromPoint(...middle)) ? [`${button.className} ${middle}`] : [];
    });
  };
  const survey = async () => {
    const found = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      found.push(await page.locator('.siege-hud button:not(.corner *)').evaluateAll(reachable));
    }
    return found;
  };
  await game.remember({ taught: true });
  await game.open('mode=siege&seed=1&players=2');
  await game.button('Start').tap();
  await expect(page.locator('.corner')).toContainText('P2 Build');
  const alone = await survey();
  expect(alone[0].join()).toContain('call');
  await page.keyboard.press('Slash');
  await expect(page.locator('.corner .brief')).toContainText('40');
  expect(await survey()).toEqual(alone);
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.corner .inspector')).toBeVisible();
  expect(await survey()).toEqual(alone);
});

test('under an emulated finger’s panel a partner chooses from a small bar, and keeps off the lesson', async ({
  game,
  page,
}) => {
  await game.open('mode=siege&seed=1&players=2');
  await game.button('Start').tap();
  await page.keyboard.press('Slash');
  await expectClear(page, '.corner .brief', 1, ['.prompt']);
  await page.setViewportSize({ width: 667, height: 375 });
  await page.keyboard.press('Slash');
  await expect(page.locator('.holster')).toBeVisible();

  const middle = await game.middle();
  await page.getByRole('button', { name: 'Cannon' }).tap();
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(...middle);
  await expect(page.locator('.build-bar')).toBeHidden();
  for (const key of ['Slash', 'Enter', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.locator('.small-bar [data-cursor]')).toHaveAttribute('data-item', 'tesla');
  await expectClear(page, '.corner .brief', 1, ['.inspector', '.readings']);
  await page.keyboard.press('Enter');
  await expect(page.locator('.corner .inspector h3')).toHaveText('P2 · Tesla');
});

test('a refusal says whose order it was, and shows whole over the panels', async ({ game, page }) => {
  await page.clock.install();
  await game.remember({ taught: true });
  await game.open('mode=siege&seed=1&players=2');
  await game.button('Start').tap();
  // It would go while the windows are tried.
  await page.clock.pauseAt(Date.now() + 60_000);
  // Builds a tower, and levels it until the scrap runs out.
  for (const key of ['Slash', ...Array(16).fill('Enter')]) await page.keyboard.press(key);
  const refusal = page.locator('.denial');
  await expect(refusal).toHaveText('P2 · Not enough scrap');
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const isWhole = await refusal.evaluate((pill) => {
      for (const animation of document.getAnimations()) animation.finish();
      pill.style.pointerEvents = 'auto';
      const { left, right, top, bottom } = pill.getBoundingClientRect();
      const ends = [left + 4, right - 4].map((x) => document.elementFromPoint(x, (top + bottom) / 2));
      return pill.scrollWidth <= pill.clientWidth && ends.every((end) => pill.contains(end));
    });
    expect.soft(isWhole, `at ${width}`).toBe(true);
  }
});

test('on a narrow emulated phone a lone player has a field of 180 px or more, clear of the lesson', async ({
  game,
  page,
}) => {
  await game.open('mode=siege&seed=1&partner=bot');
  await game.button('Start').tap();
  for (const [width, height] of [
    [568, 320],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    const field = await page.locator('.clearing').boundingBox();
    expect(Math.min(field.width, field.height)).toBeGreaterThanOrEqual(180);
    const panels = page.locator('.readings, .prompt');
    await expect(panels).toHaveCount(2);
    expect(await panels.evaluateAll(covered, ['.clearing', '.direction-pad', '.build-bar'])).toEqual([]);
  }
});

test.describe('with a mouse in a small window', () => {
  test.use({ viewport: { width: 860, height: 480 }, hasTouch: false, isMobile: false });

  test('a tower under the mouse is described beside the one that player two has in hand', async ({ game, page }) => {
    await game.remember({ taught: true });
    await game.start('mode=siege&seed=1&players=2');
    await press(page, 'Slash');
    await page.getByRole('button', { name: 'Tesla' }).hover();
    await expect(page.locator('.brief h3:visible')).toHaveText([/^P2 · Cannon/, /^Tesla/]);
  });

  test('Call and the countdown stay in reach, whatever two players have open', async ({ game, page }) => {
    await game.remember({ taught: true });
    await game.start('mode=siege&seed=1&players=2');
    for (const [keys, open] of [
      [['KeyE', 'Slash'], '.brief.held'],
      [['Space', 'Space', 'Enter', 'Enter'], '.inspector'],
    ]) {
      await press(page, ...keys);
      await expect(page.locator(open)).toHaveCount(2);
      await expect(game.button(/^Call/)).toBeVisible();
      await expect(page.locator('.status')).toBeVisible();
      expect(await page.locator(open).evaluateAll(covered, ['.clearing', '.call', '.status', '.toolbar'])).toEqual([]);
      expect(await page.evaluate(overflowing)).toEqual([]);
    }
  });
});
