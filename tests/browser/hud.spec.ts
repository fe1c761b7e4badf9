import { LANGUAGES } from '../../src/content/choices';
import { expect, test, twinOf } from './fixtures';
import { inspect, speak } from './inspection';

test.use({ deviceScaleFactor: 1, viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });

/** The other parts of the HUD that any of these lies over. */
function coveredBy(plates) {
  for (const animation of document.getAnimations()) animation.cancel();
  return ['.standing', '.wave', '.radar', '.tools', '.direction-pad', '.triggers'].filter((part) => {
    const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
    return plates
      .map((plate) => plate.getBoundingClientRect())
      .some((box) => left < box.right && right > box.left && top < box.bottom && bottom > box.top);
  });
}

test('on emulated phones, four gauges stand in one row, and they and a tip cover no control', async ({
  game,
  page,
}) => {
  const query = 'mode=classic&stage=35&seed=e1';
  await game.start(query);
  await game.fastForward(twinOf(query), ({ tick }) => tick >= 6380);
  await page.touchscreen.tap(370, 200);
  await page.locator('.hud.touch').waitFor();
  await expect(page.locator('.effects .plate')).toHaveCount(5);
  for (const [width, height] of [
    [740, 360],
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const language of LANGUAGES) {
      await page.evaluate(speak, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const where = `${width} wide in ${language}`;
      expect.soft(await page.locator('.effects .plate').evaluateAll(coveredBy), where).toEqual([]);
      const rows = await page.locator('.gauge').evaluateAll((gauges) => new Set(gauges.map((it) => it.offsetTop)).size);
      expect.soft(rows, where).toBe(1);
    }
  }
});

test('a player who is out is told so while the bot fights on, and in the next stage', async ({ game, page }) => {
  const notice = page.getByText('You’re out', { exact: true });
  await game.open('mode=endless&seed=s10&partner=bot&stage=21');
  await game.button('Start').tap();
  await page.locator('.hud').waitFor();
  await game.step(6000);
  await expect(notice).toBeHidden();
  await game.step(700);
  await expect(notice).toBeVisible();
  await expect(page.locator('.touch-controls')).toHaveCSS('opacity', '0.3');

  const records = () =>
    page.evaluate(() => {
      const { best, cleared } = JSON.parse(localStorage.getItem('beaconhold.profile'));
      return { best, cleared };
    });
  const [earned, { score }] = [await records(), await game.summary()];
  await game.step(120 * 60);
  await expect(game.dialog('The light holds')).toContainText('Next goes on with the bot alone');
  await expect(page.locator('.new-best')).toHaveCount(0);
  await inspect(game, 'won by the bot', ['Next', 'Retry']);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const language of LANGUAGES.toReversed()) {
      await page.evaluate(speak, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const part of ['.cause', '.result .main ~ :last-child'])
        await expect.soft(page.locator(part), `${language} at ${width}`).toBeInViewport({ ratio: 1 });
    }
  }
  expect((await game.summary()).score).toBeGreaterThan(score);
  expect(await records()).toEqual(earned);
  await game.button('Next').tap();
  await expect.poll(async () => (await game.summary()).stage).toBe(22);
  await expect(notice).toBeVisible();
  await expect(page.locator('.opening')).toBeVisible();
  await expect(page.locator('.opening-keys')).toHaveCount(0);
  await game.button('Pause').tap();
  await game.restart('tap');
  await expect(notice).toBeHidden();
  await expect(page.locator('.touch-controls')).toHaveCSS('opacity', '1');
});
