import sharp from 'sharp';
import { seconds } from '../../src/content/time';
import { expect, test, twinOf } from './fixtures';

const GAMES = {
  classic: 'mode=classic&stage=3&seed=1&models=detailed&quality=high',
  endless: 'mode=endless&seed=tarn&biome=snow&arsenal=on&models=code&quality=medium',
  siege: 'mode=siege&seed=1&models=detailed&quality=low',
};

/** The canvas as it is just after a frame, small enough that edges and filtering don't count. */
async function picture(driver) {
  const url = await driver.page.evaluate(() => {
    battleCity.draw();
    return document.querySelector('#field').toDataURL();
  });
  return sharp(Buffer.from(url.split(',')[1], 'base64'))
    .resize(80, 45, { fit: 'fill' })
    .removeAlpha()
    .raw()
    .toBuffer();
}

/** The mean difference of a channel, from 0 to 255. */
const difference = (one, other) => one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;

async function fight(driver, query) {
  await driver.draw();
  await driver.fastForward(twinOf(query), ({ tick }) => tick >= seconds(45));
  return { summary: await driver.summary(), picture: await picture(driver) };
}

for (const [mode, query] of Object.entries(GAMES))
  test(`${mode} plays to Chromium’s state, and draws its picture`, async ({ visitor, game, page }) => {
    game.drawn = true;
    await game.visit(query);
    await game.loaded();
    await game.button('Start').click();
    await page.locator('.hud, .siege-hud').waitFor();
    const wanted = await fight(game, query);

    await visitor.open(query);
    await visitor.click('Start');
    await visitor.find('.hud, .siege-hud');
    const found = await fight(visitor, query);
    expect(found.summary).toEqual(wanted.summary);
    expect(difference(found.picture, wanted.picture)).toBeLessThan(3);
  });

for (const [setting, query] of Object.entries({ Auto: 'mode=classic', High: 'mode=classic&quality=high' }))
  test(`a first visit on ${setting} plays by its own loop, with all that the browser’s WebGL offers`, async ({
    visitor,
  }) => {
    await visitor.open(`${query}#live`);
    await visitor.click('Start');
    await visitor.find('.hud');
    await expect.poll(async () => (await visitor.summary()).tick, { timeout: 120_000 }).toBeGreaterThan(seconds(2));
  });
