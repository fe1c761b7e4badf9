import AxeBuilder from '@axe-core/playwright';
import { LANGUAGES } from '../../src/content/choices';
import { expect, test, twinOf } from './fixtures';

const QUERY = 'mode=classic&stage=35&seed=1';
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
];

const tap = (game, ...names) =>
  names.reduce((before, name) => before.then(() => game.button(name).tap()), Promise.resolve());
const pick = (game, name) => game.page.getByRole('radio', { name }).tap();

/** One line for each screen: how to get there from the one above, and the buttons that must need no scrolling. */
const SCREENS = {
  title: [() => {}, ['Start']],
  stages: [(game) => game.page.getByTitle('Stages').tap(), ['Close']],
  guide: [(game) => tap(game, 'Close', 'Guide'), ['Close']],
  settings: [(game) => tap(game, 'Close', 'Settings'), ['Close']],
  credits: [(game) => tap(game, 'Close', 'Credits'), ['Close']],
  play: [(game) => tap(game, 'Close', 'Start'), ['Pause', 'Fire', 'Camera']],
  paused: [(game) => tap(game, 'Pause'), ['Resume']],
  won: [(game) => tap(game, 'Resume').then(() => game.fastForward(twinOf(QUERY))), ['Next']],
  ending: [(game) => tap(game, 'Next'), ['Keep watch']],
  lost: [(game) => tap(game, 'Keep watch').then(() => game.step(120 * 300)), ['Retry']],
  endless: [(game) => tap(game, 'Main menu').then(() => pick(game, 'Endless')), ['Start']],
};

/** Text that leaves the window sideways, or spills out of the button or plate that holds it. */
function overflowing() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    if (text.parentElement.closest('.unseen')) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const box = text.parentElement.closest('button, label, li, .plate, .panel, main').getBoundingClientRect();
    if (width > 0 && (left < Math.max(0, box.left) - 1 || right > Math.min(innerWidth, box.right) + 1))
      faults.push(text.data);
  }
  return faults;
}

function smallTargets() {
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

function speak(language) {
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  dispatchEvent(new Event('languagechange'));
}

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

test('every screen fits emulated phones and a tablet, in every language, with no serious axe finding', async ({
  game,
  page,
}) => {
  await game.open(QUERY);
  for (const [name, [reach, essentials]] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await reach(game);
      await expect(game.button(essentials[0])).toBeVisible();
      await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
      if (name === 'won') await expect(page.locator('[aria-live]')).toContainText('The light holds');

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
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    });
  }
});
