import { expect, test, twinOf } from './fixtures';

for (const media of [{ forcedColors: 'active' }, { contrast: 'more' }])
  test(`with ${JSON.stringify(media)} emulated, a switch shows its choice and panels are solid`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia(media);
    await game.open('mode=classic');
    const option = (name) => page.locator('.choice span', { hasText: name });
    await expect(option('Classic')).toHaveCSS('box-shadow', /inset/);
    await expect(option('Endless')).toHaveCSS('box-shadow', 'none');

    await game.button('Start').click();
    await expect(page.locator('.hud .plate').first()).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  });

/** A mock of Chrome's translator, which puts a new element in the place of each text that it may translate. */
function translate() {
  for (const element of document.querySelectorAll('main *'))
    for (const node of element.translate ? [...element.childNodes] : [])
      if (node instanceof Text)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
}

test('the score goes on in a browser that translates pages', async ({ game, page }) => {
  await game.start('mode=classic');
  await page.locator('.hud').waitFor();
  await page.evaluate(translate);
  await game.fastForward(twinOf('mode=classic'), ({ score }) => score > 0);
  const { score } = await game.summary();
  expect(score).toBeGreaterThan(0);
  await expect(page.locator('.hud')).toContainText(`Score${score}`);
});

test('with a very large default font, the title fits a laptop’s window and the HUD’s panels stay apart', async ({
  game,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open('mode=classic&players=2');
  await expect(page.locator('body')).toHaveCSS('font-size', '24px');
  for (const part of [page.getByRole('heading', { level: 1 }), game.button('Start'), game.button('Settings')])
    await expect(part).toBeInViewport({ ratio: 0.99 });

  await game.button('Start').click();
  const readings = await page.locator('.hud .plate').first().boundingBox();
  const models = await page.locator('.model-switch').boundingBox();
  expect(models.x > readings.x + readings.width || models.y > readings.y + readings.height).toBe(true);
});
