import AxeBuilder from '@axe-core/playwright';
import { LANGUAGES } from '../../src/content/choices';
import { expect } from './fixtures';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [740, 360],
  [844, 390],
  [820, 1180],
];

/** Text that leaves the window sideways, or spills out of the button, key tag or plate that holds it. */
export function overflowing() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    if (text.parentElement.closest('.unseen')) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const box = text.parentElement.closest('.keycap, button, label, li, .plate, .panel, main').getBoundingClientRect();
    if (width > 0 && (left < Math.max(0, box.left) - 1 || right > Math.min(innerWidth, box.right) + 1))
      faults.push(text.data);
  }
  return faults;
}

export function smallTargets() {
  return [...document.querySelectorAll('main :is(button, input, a):not([inert] *)')]
    .map(
      (control) =>
        [control.closest('label') ?? control].map((target) => [
          target.outerHTML.slice(0, 120),
          target.getBoundingClientRect(),
        ])[0],
    )
    .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.5)
    .map(([html]) => html);
}

export function speak(language) {
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  dispatchEvent(new Event('languagechange'));
}

/** The page keeps its layout, and the software renderer is spared painting it at each size. */
function paint(on) {
  document.body.style.opacity = on ? '' : '0';
}

/** Checks the screen that is up at each size, in each language and with axe. `essentials` must need no scrolling. */
export async function inspect(game, name, essentials) {
  const { page } = game;
  expect(await page.evaluate('devicePixelRatio'), 'set deviceScaleFactor to a real screen’s').toBeGreaterThanOrEqual(1);
  await expect(game.button(essentials[0])).toBeVisible();
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  await page.evaluate(paint, false);
  for (const [width, height] of SIZES.toReversed()) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(smallTargets), `${name} at ${width}`).toEqual([]);
    for (const button of essentials) {
      const box = await game.button(button).boundingBox();
      expect
        .soft(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
          `${name}: ${button} at ${width}`,
        )
        .toBeGreaterThanOrEqual(0);
    }
  }
  for (const language of LANGUAGES.toReversed()) {
    await page.evaluate(speak, language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect.soft(await page.evaluate(overflowing), `${name} in ${language}`).toEqual([]);
  }
  await page.evaluate(paint, true);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  await page.evaluate(paint, false);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
}
