import { mockGamepads } from '../../tools/browser/gamepads';
import { expect, test } from './fixtures';

const SIZES = [
  [1280, 720],
  [820, 1180],
  [390, 844],
  [844, 390],
];

/** On these a notice takes the tagline's place. */
const SHORT_PHONES = [
  [375, 667],
  [320, 568],
];

/** The text of each part that the notices overlap. */
function covered(parts) {
  const notices = document.querySelector('.notices').getBoundingClientRect();
  return parts
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < notices.right && right > notices.left && top < notices.bottom && bottom > notices.top;
    })
    .map((part) => part.textContent);
}

async function expectClear(page, selector, sizes = SIZES) {
  await expect(page.locator(selector)).not.toHaveCount(0);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.locator(selector).evaluateAll(covered), `at ${width}`).toEqual([]);
  }
}

test('a notice leaves the title’s name and menu clear', async ({ game, page }) => {
  await game.open('mode=classic&stage=zero');
  await expect(page.getByRole('alert')).toContainText('zero');
  await expectClear(page, '.title :is(header, .orders, button)');
  await expectClear(page, '.title :is(h1, .orders, button)', SHORT_PHONES);
});

test('on a phone several notices take turns, clear of the menu', async ({ game, page }) => {
  await game.open('mode=classic&stage=zero&players=nine&biome=moon');
  await expectClear(page, '.title :is(.orders, button)', [[390, 844], [568, 320], ...SHORT_PHONES]);
  for (const value of ['nine', 'moon', 'zero']) {
    await expect(page.locator('.notice:visible')).toContainText(value);
    await game.button('Dismiss').click();
  }
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('the notice of an unplugged mock gamepad leaves a paused siege’s HUD clear', async ({ game, page }) => {
  const { set } = await mockGamepads(page);
  await game.start('mode=siege&seed=1');
  await game.middle();
  await set(0, []);
  await set(0, null);
  await expect(page.getByRole('alert')).toContainText('a gamepad was unplugged');
  await expectClear(page, '.siege-hud :is(.pill, .plate, button)');
  await set(0, []);
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('each mock gamepad that is missing in co-op is named until that one is back', async ({ game, page }) => {
  const { set } = await mockGamepads(page);
  await game.start('mode=classic&players=2');
  for (const down of [[], null]) for (const index of [0, 1]) await set(index, down);
  await expect(page.locator('.notice')).toHaveText([/player 1’s/, /player 2’s/]);
  await set(1, []);
  await expect(page.locator('.notice')).toHaveText([/player 1’s/]);
  await set(0, []);
  await expect(page.getByRole('alert')).toBeEmpty();
});
