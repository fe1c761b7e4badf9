import { LANGUAGES } from '../../src/content/choices';
import { expect, test, twinOf } from './fixtures';
import { speak } from './inspection';

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

/** What is wrong with where a banner lies. */
function faultsOf(banner) {
  for (const animation of banner.getAnimations()) animation.finish();
  const box = banner.getBoundingClientRect();
  const covered = ['.clearing', '.build-bar', '.call'].filter((part) => {
    const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  });
  const spills = banner.scrollHeight > banner.clientHeight + 1 || banner.scrollWidth > banner.clientWidth + 1;
  return [...covered, ...(spills ? [`spills: ${banner.textContent}`] : [])];
}

async function expectAsideInEachLanguage(page, selector) {
  for (const language of LANGUAGES.toReversed()) {
    await page.evaluate(speak, language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator(selector)).toBeVisible();
    expect.soft(await page.locator(selector).evaluate(faultsOf), `${selector} in ${language}`).toEqual([]);
  }
}

/** Keys play the game, so a tap brings the touch controls back. */
async function expectAside(page, selector) {
  await page.keyboard.press('KeyZ');
  await page.locator('.siege-hud:not(.touch)').waitFor();
  await expectAsideInEachLanguage(page, selector);
  await page.locator('.readings').tap({ position: { x: 10, y: 10 } });
  await page.locator('.siege-hud.touch').waitFor();
  await expectAsideInEachLanguage(page, selector);
}

test('on a short emulated phone, the longest tip, a boss’s name and a pause leave the field and the buttons clear', async ({
  game,
  page,
}) => {
  const query = 'mode=siege&stage=foundry&seed=1';
  await game.remember({ taught: true, stages: { foundry: { medals: 0, highestWave: 0 } } });
  await game.start(query);
  await expectAside(page, '.banners .map-key');
  await game.fastForward(twinOf(query), ({ news }) => news.some(({ type }) => type === 'bossArrived'));
  await expectAside(page, '.bulletin.boss');

  await page.getByRole('button', { name: 'Cannon' }).tap({ force: true });
  await page.locator('.brief.held').waitFor();
  await expectAsideInEachLanguage(page, '.bulletin.boss');
  await game.button('Pause').tap();
  await expectAsideInEachLanguage(page, '.halted');
});
