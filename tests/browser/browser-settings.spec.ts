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
