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
]) {
  test(`with ${models} models, ${mode} begins within its bytes`, async ({ game }) => {
    expect(await playBytes(game, { mode, models, language })).toBeLessThanOrEqual(BYTE_TARGETS[models]);
  });
}

test('the whole game fits its offline copy', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(BYTE_TARGETS.offline);
});

test.describe(() => {
  test.use({ excused: /^Failed to load resource/ });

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
