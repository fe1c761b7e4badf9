import { expect, test } from 'vitest';
import { CATALOGUES } from '../../src/ui/text/catalogues';
import { deviceLanguage } from '../../src/ui/text/language';

const lines = (tree, path = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : lines(value, `${path}${key}.`),
  );
const placeholders = (catalogue) =>
  Object.fromEntries(lines(catalogue).map(([key, text]) => [key, (text.match(/{{.*?}}/g) ?? []).sort()]));

test.each(['zh-CN', 'ja', 'ko'])('%s has every key and placeholder, and is in its own script', (language) => {
  expect(placeholders(CATALOGUES[language])).toEqual(placeholders(CATALOGUES.en));
  const latin = lines(CATALOGUES[language]).filter(
    ([, text]) => !/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u.test(text),
  );
  expect(['name', 'keys.space', 'keys.enter', 'keys.of', 'hud.seat', 'models.tripo', 'models.code']).toEqual(
    expect.arrayContaining(latin.map(([key]) => key)),
  );
});

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['fr', 'ko'], 'ko'],
  [['en-US', 'ja'], 'en'],
  [['zh'], 'zh-CN'],
  [['zh-Hans-HK'], 'zh-CN'],
  [['zh-TW', 'zh'], 'en'],
  [['zh-Hant'], 'en'],
  [['zh-MO'], 'en'],
  [['pt-BR'], 'en'],
  [[], 'en'],
])('a device set to %j gets %s', (tags, language) => {
  expect(deviceLanguage(tags)).toBe(language);
});
