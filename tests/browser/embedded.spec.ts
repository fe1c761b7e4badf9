import { UNDRAWN } from '../../tools/browser/undrawn';
import { expect, test } from './fixtures';

/** Counts the frames that the game draws, by the picture's being wiped. */
const COUNT_FRAMES = `window.wipes = 0; WebGL2RenderingContext.prototype.clear = () => void wipes++;`;

/** An article whose search field has the focus. The game is at its top, running by its own loop. */
async function openArticle(page, baseURL) {
  await page.addInitScript(`${UNDRAWN}\n${COUNT_FRAMES}`);
  await page.route('**/article.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<!doctype html><link rel="icon" href="data:,"><body style="height: 5000px">
        <iframe src="${baseURL}?debug&mode=classic&quality=low&models=code" allow="fullscreen" width="640" height="360"></iframe>
        <input size="5"><script>document.querySelector('input').focus()</script>`,
    }),
  );
  await page.goto('article.html');
  const frame = page.frames()[1];
  await frame.locator('.title').waitFor();
  return frame;
}

/** Whether the game draws while the page round it shows five frames. */
const draws = (page) =>
  page.evaluate(async () => {
    const before = frames[0].wipes;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return frames[0].wipes > before;
  });

const scroll = (page, top) => page.evaluate((y) => scrollTo(0, y), top);

test('an embedded title draws only while some of it is in view', async ({ game, baseURL }) => {
  const { page } = game;
  await openArticle(page, baseURL);
  for (const [top, drawn] of [
    [0, true],
    [2000, false],
    [340, true],
  ]) {
    await scroll(page, top);
    await expect.poll(() => draws(page), `scrolled to ${top}`).toBe(drawn);
  }
});

test('a fight that is scrolled out of view pauses, and goes on when the player says', async ({ game, baseURL }) => {
  const { page } = game;
  const frame = await openArticle(page, baseURL);
  const tick = () => frame.evaluate(() => battleCity.summary().tick);
  await frame.getByRole('button', { name: 'Start', exact: true }).click();
  await expect.poll(tick).toBeGreaterThan(0);

  await scroll(page, 2000);
  await expect(frame.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const left = await tick();
  await scroll(page, 0);
  await expect.poll(() => draws(page)).toBe(false);
  expect(await tick()).toBe(left);

  await page.keyboard.press('KeyP');
  await expect.poll(tick).toBeGreaterThan(left);
});

test('in fullscreen it is in view, wherever the page round it is scrolled to', async ({ game, baseURL }) => {
  const { page } = game;
  const frame = await openArticle(page, baseURL);
  for (const name of ['Settings', 'Full screen']) await frame.getByRole('button', { name, exact: true }).click();
  await frame.waitForFunction(() => document.fullscreenElement);
  await scroll(page, 2000);
  await draws(page);
  await expect.poll(() => draws(page)).toBe(true);
});

test('the page keeps its keyboard until the frame is clicked, and can take it back', async ({ game, baseURL }) => {
  const { page } = game;
  const frame = await openArticle(page, baseURL);
  const search = page.locator('input');
  await page.keyboard.type('lamp');
  await expect(search).toHaveValue('lamp');

  await frame.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('Enter');
  await frame.locator('.hud').waitFor();

  await search.click();
  await expect(frame.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('End');
  await page.keyboard.type(' post');
  await expect(search).toHaveValue('lamp post');
});

test('the wheel over the frame scrolls the page, except while the game has the keyboard', async ({ game, baseURL }) => {
  const { page } = game;
  const frame = await openArticle(page, baseURL);
  await frame.evaluate(() => {
    window.turns = [];
    addEventListener('wheel', (event) => turns.push(event), { capture: true });
  });
  const turnWheel = async () => {
    await page.mouse.move(560, 200);
    await page.mouse.wheel(0, 20);
    await frame.waitForFunction(() => turns.length > 0);
    return frame.evaluate(() => (turns.pop().defaultPrevented ? 'zoomed' : 'passed on'));
  };
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  expect(await turnWheel()).toBe('passed on');
  await expect.poll(scrolled).toBeGreaterThan(0);

  await frame.getByRole('button', { name: 'Start', exact: true }).click();
  await frame.locator('.hud').waitFor();
  expect(await turnWheel()).toBe('zoomed');
  await expect(frame.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});
