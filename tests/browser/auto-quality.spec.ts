import { expect, test } from './fixtures';

test.use({ viewport: { width: 400, height: 225 }, deviceScaleFactor: 2 });

/** Runs the game's own loop on a mock of a display. Nothing else runs between these frames, so no model is graded. */
const showSlowFrames = (page, count) =>
  page.evaluate((frames) => {
    window.display ??= { now: 0 };
    const real = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
      display.next = frame;
      return 0;
    };
    if (!display.next) battleCity.setRunning(true);
    for (let frame = 0; frame < frames; frame++) {
      display.now += 250;
      display.next(display.now);
    }
    window.requestAnimationFrame = real;
  }, count);

/** Told by the canvas's width, as each quality caps the pixel ratio. */
const qualityOf = async (page) =>
  ({ 400: 'low', 600: 'medium', 800: 'high' })[await page.locator('#field').getAttribute('width')];

test('Auto waits for the models to be graded, and then steps down on slow frames', async ({ game, page }) => {
  await game.visit('mode=classic');
  await game.loaded();
  await showSlowFrames(page, 20);
  expect(await qualityOf(page)).toBe('high');

  await game.draw();
  await showSlowFrames(page, 7);
  expect(await qualityOf(page)).toBe('medium');
  await showSlowFrames(page, 6);
  expect(await qualityOf(page)).toBe('low');
});

test('Auto doesn’t judge the frames round a change of models', async ({ game, page }) => {
  await game.visit('mode=classic');
  await game.loaded();
  for (const key of ['Digit2', 'Digit1']) {
    await page.keyboard.press(key);
    await game.draw();
  }
  for (let change = 0; change < 6; change++) {
    await page.keyboard.press(change % 2 ? 'Digit1' : 'Digit2');
    await showSlowFrames(page, 2);
  }
  expect(await qualityOf(page)).toBe('high');
});
