import { summarise } from '../../src/sim/summary';
import { expect, test, twinOf } from './fixtures';

test('the title picks any stage, and opens the guide, the credits and the settings', async ({ game, page }) => {
  await game.open('');
  await page.getByTitle('Stages').click();
  await expect(game.dialog('Stages').getByRole('listitem')).toHaveCount(35);
  await game.button('35 Last Light').click();
  await expect(page.getByText('Stage 35')).toBeVisible();

  await game.button('Guide').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Umbrella' })).toContainText('12 s');
  await page.keyboard.press('Escape');

  await game.button('Credits').click();
  const licences = await page.request.get(await page.getByRole('link').getAttribute('href'));
  expect(await licences.text()).toContain('SIL OPEN FONT LICENSE');
  await game.button('Close').click();

  await game.button('Settings').click();
  await page.getByRole('slider').fill('0.25');
  await game.button('Mute').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  expect((await game.summary()).stage).toBe(35);

  await page.reload();
  await game.button('Settings').click();
  await expect(page.getByRole('slider')).toHaveValue('0.25');
  await expect(game.button('Unmute')).toBeVisible();

  await page.getByRole('radio', { name: '日本語' }).check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(game.dialog('設定')).toBeVisible();
});

test('a seed can be rolled, typed and copied, and stays text', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('mode=endless&seed=first');
  const field = page.getByRole('textbox', { name: 'Seed' });
  await game.button('Roll another seed').click();
  await expect(field).toHaveValue(/^[a-z]+-[a-z]+-\d+$/);

  await field.press('ArrowDown');
  await expect(field).not.toBeFocused();

  await field.fill('x'.repeat(201));
  await field.press('Enter');
  await expect(page.getByText('200 characters at most')).toBeVisible();

  const seed = '<b>camp</b> {{seed}} $t(name) 灯台';
  await field.clear();
  await field.pressSequentially(` ${seed} `);
  await game.button('Copy the seed').click();
  await expect(game.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(seed);

  await page.getByRole('radio', { name: 'Snow' }).check();
  await page.keyboard.press('Enter');
  expect(await game.summary()).toEqual(summarise(twinOf(`mode=endless&biome=snow&seed=${encodeURIComponent(seed)}`)));
  await page.keyboard.press('KeyP');
  await expect(game.dialog('Paused')).toContainText(`Seed: ${seed}`);
});

test('the focus shows from a key until a click, also where a mock of WebKit withholds :focus-visible', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this, { focusVisible: false });
    };
  });
  await game.open('');
  await game.button('Guide').click();
  await expect(game.button('Close')).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('main :focus')).toHaveCSS('outline-style', 'solid');
  await expect(page.locator('main :focus-visible')).toHaveCount(0);
  await game.button('Guide').click();
  await expect(game.button('Close')).toHaveCSS('outline-style', 'none');
});

test('the title’s tabs stay under the mouse from mode to mode', async ({ game, page }) => {
  await game.open('');
  for (const [width, height] of [
    [1280, 720],
    [900, 560],
  ]) {
    await page.setViewportSize({ width, height });
    const tops = new Set();
    for (const name of ['Endless', 'Siege', 'Classic']) {
      const tab = page.getByRole('radio', { name });
      await tab.click();
      await expect(page.locator('.stage-card')).toBeVisible();
      tops.add((await tab.boundingBox()).y);
    }
    expect([...tops], `at ${width}`).toHaveLength(1);
  }
});

test('a small laptop’s window shows all of Endless’s title', async ({ game, page }) => {
  await game.open('mode=endless');
  for (const height of [600, 650, 700]) {
    await page.setViewportSize({ width: 1024, height });
    await expect(game.button('Settings')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
  }
});
