import { LANGUAGES } from '../../src/content/choices';
import { BYTE_TARGETS, offlineBytes, playBytes, titleBytes } from '../../tools/bench/bytes';
import { expect, test } from './fixtures';

for (const language of LANGUAGES) {
  test(`in ${language}, the title answers within its bytes`, async ({ game }) => {
    expect(await titleBytes(game, language)).toBeLessThanOrEqual(BYTE_TARGETS.title);
  });
}

for (const models of ['detailed', 'code']) {
  test(`with ${models} models, play begins within its bytes`, async ({ game }) => {
    expect(await playBytes(game, { mode: 'classic', models, language: 'ja' })).toBeLessThanOrEqual(
      BYTE_TARGETS[models],
    );
  });
}

test('the whole game fits its offline copy', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(BYTE_TARGETS.offline);
});
