import { heapBytes } from '../../tools/bench/heap';
import { MOST_GROWTH } from '../../tools/bench/leaks';
import { expect, test, twinOf } from './fixtures';

const contextSwitch = (page) =>
  page.evaluateHandle(() => document.querySelector('#field').getContext('webgl2').getExtension('WEBGL_lose_context'));

/** The length of the URL of the sheet that a portrait is cut from. */
const sheetBehind = (portrait) => portrait.evaluate((element) => getComputedStyle(element).backgroundImage.length);

/**
 * The degrees of anisotropic filtering with which a frame reads the noise and the models' textures. Given a rate, it is
 * the thirtieth frame of the game's own loop, on a mock of a display.
 */
const filteringIn = (page, rate) =>
  page.evaluate((perSecond) => {
    let [show, now] = [battleCity.draw, 0];
    if (perSecond) {
      window.requestAnimationFrame = (frame) => {
        now += 1000 / perSecond;
        show = () => frame(now);
        return 0;
      };
      battleCity.setRunning(true);
      for (let frame = 1; frame < 30; frame++) show();
    }
    const gl = document.querySelector('#field').getContext('webgl2');
    const { TEXTURE_MAX_ANISOTROPY_EXT } = gl.getExtension('EXT_texture_filter_anisotropic');
    const degrees = new Set();
    gl.drawElementsInstanced = () => {
      const [program, active] = [gl.getParameter(gl.CURRENT_PROGRAM), gl.getParameter(gl.ACTIVE_TEXTURE)];
      for (const sampler of ['uNoise', 'map'].flatMap((name) => gl.getUniformLocation(program, name) ?? [])) {
        gl.activeTexture(gl.TEXTURE0 + gl.getUniform(program, sampler));
        degrees.add(gl.getTexParameter(gl.TEXTURE_2D, TEXTURE_MAX_ANISOTROPY_EXT));
      }
      gl.activeTexture(active);
    };
    show();
    delete gl.drawElementsInstanced;
    return [...degrees].sort();
  }, rate);

test('a co-op fight at high quality takes at most 60 draw calls, shadows included', async ({ game, page }) => {
  const query = 'mode=classic&stage=35&players=2';
  game.drawn = true;
  await page.setViewportSize({ width: 320, height: 180 });
  await game.start(`${query}&quality=high&models=detailed`);
  await game.fastForward(twinOf(query), ({ enemies, supplies }) => enemies.length > 2 && supplies.length > 0);
  expect((await game.summary()).phase).toBe('playing');
  for (const key of ['Digit1', 'Digit2']) {
    await page.keyboard.press(key);
    const { drawCalls } = await game.draw();
    expect(drawCalls).toBeGreaterThan(20);
    expect(drawCalls).toBeLessThanOrEqual(60);
  }
});

test('a lost context pauses, keeps the run, and draws the same picture when it is back', async ({ game, page }) => {
  game.drawn = true;
  await game.start('mode=classic&models=detailed');
  await game.step(1200);
  const [run, before] = [await game.summary(), await game.picture()];
  expect(before.reduce((sum, value) => sum + value) / before.length).toBeGreaterThan(40);

  const extension = await contextSwitch(page);
  await extension.evaluate((context) => context.loseContext());
  await expect(game.dialog('Paused')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('graphics stopped');
  await extension.evaluate((context) => context.restoreContext());
  await expect(page.getByRole('alert')).toBeEmpty();

  await page.keyboard.press('Enter');
  expect(await game.summary()).toEqual(run);
  expect(await game.differenceFrom(before)).toBeLessThan(1);
});

test('nothing of a lost context is freed on the one that follows it', async ({ game, page }) => {
  const complaints = [];
  page.on('console', (message) => message.text().includes('INVALID_') && complaints.push(message.text()));
  await game.start('mode=classic&models=detailed');
  await game.draw();
  const extension = await contextSwitch(page);
  await extension.evaluate((context) => context.loseContext());
  await expect(game.dialog('Paused')).toBeVisible();
  await extension.evaluate((context) => context.restoreContext());
  await expect(page.getByRole('alert')).toBeEmpty();
  await game.draw();
  await game.button('Settings').click();
  await page.getByRole('radio', { name: 'Medium' }).click();
  await game.draw();
  expect(complaints).toEqual([]);
});

test('low does without anisotropic filtering, from the moment it is picked and on a new context', async ({
  game,
  page,
}) => {
  await game.start('mode=classic&models=detailed&quality=low');
  expect(await filteringIn(page)).toEqual([1]);
  await page.keyboard.press('KeyP');
  await game.button('Settings').click();
  await page.getByRole('radio', { name: 'Medium' }).click();
  expect(await filteringIn(page)).toEqual([4, 8]);
  await page.getByRole('radio', { name: 'Low' }).click();
  expect(await filteringIn(page)).toEqual([1]);

  const extension = await contextSwitch(page);
  await extension.evaluate((context) => context.loseContext());
  await expect(page.getByRole('alert')).toContainText('graphics stopped');
  await extension.evaluate((context) => context.restoreContext());
  await expect(page.getByRole('alert')).toBeEmpty();
  expect(await filteringIn(page)).toEqual([1]);
});

test('high takes up anisotropic filtering only once the device has kept up without it', async ({ game, page }) => {
  await game.visit('mode=classic&models=detailed&quality=high');
  await game.loaded();
  expect(await filteringIn(page, 10)).toEqual([1]);
  expect(await filteringIn(page, 60)).toEqual([4, 8]);
});

test('portraits that were drawn while the context was lost are drawn again', async ({ game, page }) => {
  game.drawn = true;
  await game.start('mode=classic');
  const sheet = () => sheetBehind(page.locator('.lives .portrait'));
  const whole = await sheet();
  const extension = await contextSwitch(page);
  await extension.evaluate((context) => context.loseContext());
  await expect(game.dialog('Paused')).toBeVisible();
  for (const key of ['Digit1', 'Digit2']) await page.keyboard.press(key);
  await expect.poll(sheet).not.toBe(whole);
  await extension.evaluate((context) => context.restoreContext());
  await expect.poll(sheet).toBe(whole);
});

test('so are the editor’s tiles, when it first opens while the context is lost', async ({ game, page }) => {
  game.drawn = true;
  await game.open('');
  const extension = await contextSwitch(page);
  await extension.evaluate((context) => context.loseContext());
  await expect(page.getByRole('alert')).toContainText('graphics stopped');
  await game.button('Construction').press('Enter');
  const sheet = () => sheetBehind(page.locator('.bench-swatch').first());
  const blank = await sheet();
  await extension.evaluate((context) => context.restoreContext());
  await expect.poll(sheet).toBeGreaterThan(blank + 100_000);
});

test('geometries, textures and heap stay flat over 50 stages', async ({ game, page }) => {
  await page.setViewportSize({ width: 240, height: 160 });
  await game.open('mode=endless');
  const load = async (stages) => {
    for (let stage = 0; stage < stages; stage++) {
      await game.button('Roll another seed').dispatchEvent('click');
      if (stage % 10 > 0) continue;
      for (const name of ['Snow', 'Industrial', 'Grass'])
        await page.getByRole('radio', { name }).dispatchEvent('click');
      await game.draw();
    }
    const { geometries, textures } = await game.draw();
    return { geometries, textures, ...(await heapBytes(game)) };
  };

  const early = await load(10);
  const late = await load(50);
  expect(late).toMatchObject({ geometries: early.geometries, textures: early.textures });
  expect(late.heap).toBeLessThan(early.heap * (1 + MOST_GROWTH));
  expect(late.objects).toBeLessThan(early.objects * 1.1);
});
