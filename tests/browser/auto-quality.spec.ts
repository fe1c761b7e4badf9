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

const isAntialiased = (page) =>
  page.locator('#field').evaluate((field) => field.getContext('webgl2').getContextAttributes().antialias);

/** Mocks the name that WebGL gives its renderer. With none, it withholds the extension that tells it. */
const mockRenderer = (page, name) =>
  page.addInitScript((renderer) => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, getExtension } = prototype;
    const UNMASKED_RENDERER = 0x9246;
    prototype.getParameter = function (key) {
      return key === UNMASKED_RENDERER ? renderer : getParameter.call(this, key);
    };
    prototype.getExtension = function (key) {
      return key === 'WEBGL_debug_renderer_info' && !renderer ? null : getExtension.call(this, key);
    };
  }, name);

test('in software Auto opens on low without antialiasing, and a chosen quality holds', async ({ game, page }) => {
  await mockRenderer(page, 'ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)');
  for (const [query, quality, antialiased] of [
    ['', 'low', false],
    ['quality=high', 'high', true],
  ]) {
    await game.visit(`models=code&${query}`);
    await game.draw();
    expect([await qualityOf(page), await isAntialiased(page)]).toEqual([quality, antialiased]);
  }
});

test('Settings names the quality that Auto is on, and says when a choice waits for a new page', async ({
  game,
  page,
}) => {
  await mockRenderer(page, 'llvmpipe, or similar');
  await game.visit('models=code');
  await game.button('Settings').click();
  const heading = page.getByRole('heading', { name: 'Picture' });
  await expect(heading).toHaveText('Picture · Low');
  await page.getByRole('radio', { name: 'Low' }).check();
  await expect(heading).toHaveText('Picture');

  const notice = page.getByText('Edge smoothing changes');
  await expect(notice).toBeHidden();
  await page.getByRole('radio', { name: 'Medium' }).check();
  await expect(notice).toBeVisible();
  await game.visit('models=code');
  await game.button('Settings').click();
  await expect(heading).toBeVisible();
  expect([await isAntialiased(page), await notice.count()]).toEqual([true, 0]);
  await page.getByRole('radio', { name: 'Auto' }).check();
  await expect(notice).toBeVisible();
});

test('Auto waits for the models to be graded, and then steps down on slow frames', async ({ game, page }) => {
  await mockRenderer(page, 'ANGLE (Intel, Mesa Intel(R) UHD Graphics 620 (KBL GT2), OpenGL 4.6)');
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
  await mockRenderer(page, null);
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
