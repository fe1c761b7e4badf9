import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/content/choices';
import { CATALOGUES } from '../../src/ui/text/catalogues';
import { BYTE_TARGETS, offlineBytes, playBytes, titleBytes } from '../../tools/bench/bytes';
import { expect, test } from './fixtures';

const weight = (tag) => gzipSync(JSON.stringify(CATALOGUES[tag])).length;
const [language] = LANGUAGES.toSorted((a, b) => weight(b) - weight(a));

test('in the heaviest language, the title answers within its bytes', async ({ game }) => {
  expect(await titleBytes(game, language)).toBeLessThanOrEqual(BYTE_TARGETS.title);
});

for (const [mode, models] of [
  ['classic', 'detailed'],
  ['classic', 'code'],
  ['siege', 'detailed'],
  ['siege', 'code'],
]) {
  test(`with ${models} models, ${mode} begins within its bytes`, async ({ game }) => {
    expect(await playBytes(game, { mode, models, language })).toBeLessThanOrEqual(BYTE_TARGETS[models]);
  });
}

test('the whole game fits its offline copy', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(BYTE_TARGETS.offline);
});

test('Siege’s title stays up while its shop is on the way, and a weapon’s model joins a run', async ({
  game,
  page,
}) => {
  const gates = { counters: null, 'mounted-rig': null };
  for (const name of Object.keys(gates)) {
    const opened = new Promise((resolve) => Object.assign(gates, { [name]: resolve }));
    await page.route(`**/${name}-*.js`, (route) => opened.then(() => route.continue()));
  }
  await game.open('mode=siege&models=code&quality=low');
  await page.locator('.shop-door').click();
  await expect(game.button('Start')).toBeVisible();
  gates.counters();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await game.button('Start').click();
  await game.step(240);
  const unarmed = (await game.draw()).drawCalls;
  gates['mounted-rig']();
  await expect.poll(async () => (await game.draw()).drawCalls).toBeGreaterThan(unarmed);
});

test.describe(() => {
  test.use({ excused: /^Failed to load resource/ });

  test('a late script that fails is told of, and Siege plays without it', async ({ game, page }) => {
    const { notice } = CATALOGUES.en;
    await page.route(/\/(counters|mounted-rig)-.*\.js/, (route) => route.abort());
    await game.open('mode=siege&models=code&quality=low');
    await expect(page.getByRole('alert')).toContainText(notice.arsenalFailed);
    // The shop is spoken of when it is asked for, and again after that has been dismissed.
    const menus = page.locator('.notice', { hasText: notice.menusFailed });
    for (let press = 0; press < 2; press++) {
      await expect(menus).toBeHidden();
      await page.locator('.shop-door').press('Enter');
      await menus.getByRole('button', { name: 'Dismiss' }).click();
      await expect(page.locator('.pending')).toBeHidden();
    }
    await game.button('Start').press('Enter');
    await game.step(60);
    expect((await game.summary()).tick).toBe(60);
  });

  test('a guide that fails is told of, and comes with Try again', async ({ game, page }) => {
    await page.route(/\/handbook-/, (route) => route.abort());
    await game.open('models=code&quality=low');
    await game.button('Guide').click();
    await expect(page.getByRole('alert')).toContainText(CATALOGUES.en.notice.menusFailed);
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), game.button('Try again').click()]);
    await game.button('Guide').click();
    await expect(page.getByRole('dialog', { name: 'Guide' })).toContainText('Takes 4 hits');
  });

  test('a language or the models’ script that fails is told of, and comes with Try again', async ({ game, page }) => {
    const { ja, en } = CATALOGUES;
    const [words, script] = [/\/ja-[\w-]+\.js/, /\/model-fetcher-/];
    for (const url of [words, script]) await page.route(url, (route) => route.abort());
    const notice = (text) => page.locator('.notice', { hasText: text });
    await game.open('lang=ja&models=detailed');
    await expect(game.button(en.action.start)).toBeVisible();
    await expect(notice(en.notice.modelsFailed)).toBeVisible();

    await page.unroute(words);
    await notice(en.notice.languageFailed).getByRole('button', { name: en.models.retry }).click();
    await expect(game.button(ja.action.start)).toBeVisible();

    await page.unroute(script);
    await notice(ja.notice.modelsFailed).getByRole('button', { name: ja.models.retry }).click();
    await game.loaded();
    await expect(page.getByRole('alert')).toBeEmpty();
  });
});
