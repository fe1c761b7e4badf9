import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/content/choices';
import { CONSTRUCTION_CATALOGUES } from '../../src/ui/construction/text/catalogues';
import { HANDBOOK_CATALOGUES } from '../../src/ui/handbook/text/catalogues';
import { IMPORT_CATALOGUES } from '../../src/ui/profile/text/catalogues';
import { REPLAY_CATALOGUES } from '../../src/ui/replay/text/catalogues';
import { ARMOURY_CATALOGUES } from '../../src/ui/siege/armoury/text/catalogues';
import { COUNTER_CATALOGUES } from '../../src/ui/siege/counters/text/catalogues';
import { SIEGE_CATALOGUES } from '../../src/ui/siege/text/catalogues';
import { CATALOGUES } from '../../src/ui/text/catalogues';
import { deviceLanguage } from '../../src/ui/text/language';
import { WEAPON_CATALOGUES } from '../../src/ui/weapons/text/catalogues';
import { VIEWER_CATALOGUES } from '../../src/ui/weapons/viewer/text/catalogues';

const lines = (tree, path = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : lines(value, `${path}${key}.`),
  );
const placeholders = (catalogue) =>
  Object.fromEntries(lines(catalogue).map(([key, text]) => [key, (text.match(/{{.*?}}/g) ?? []).sort()]));

describe.each([
  [
    'the common text',
    CATALOGUES,
    ['name', 'keys.space', 'keys.enter', 'keys.of', 'hud.seat', 'models.tripo', 'models.code'],
  ],
  ['Siege’s text', SIEGE_CATALOGUES, ['level', 'named']],
  ['the weapons’ text', WEAPON_CATALOGUES, []],
  ['the counters’ text', COUNTER_CATALOGUES, []],
  ['the Armoury’s text', ARMOURY_CATALOGUES, []],
  ['the handbook’s text', HANDBOOK_CATALOGUES, []],
  ['the replays’ text', REPLAY_CATALOGUES, []],
  ['the import’s text', IMPORT_CATALOGUES, []],
  ['Construction’s text', CONSTRUCTION_CATALOGUES, []],
  ['the viewer’s text', VIEWER_CATALOGUES, []],
])('%s', (_, catalogues, mayBeLatin) => {
  test.each(LANGUAGES.filter((tag) => tag !== 'en'))('in %s has every key and placeholder', (language) => {
    expect(placeholders(catalogues[language])).toEqual(placeholders(catalogues.en));
  });

  test('never lets a line break between a figure and its seconds', () => {
    expect(lines(catalogues.en).filter(([, text]) => /}} s\b/.test(text))).toEqual([]);
  });

  test.each(['zh-CN', 'ja', 'ko'])('in %s is in its own script', (language) => {
    const latin = lines(catalogues[language]).filter(
      ([, text]) => !/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u.test(text),
    );
    expect(mayBeLatin).toEqual(expect.arrayContaining(latin.map(([key]) => key)));
  });
});

test('Siege’s text has no figure of its own, but for the name of the +1 button', () => {
  const all = [SIEGE_CATALOGUES.en, COUNTER_CATALOGUES.en].flatMap((catalogue) => lines(catalogue));
  expect(all.filter(([, text]) => /\d/.test(text.replace('+1', '')))).toEqual([]);
});

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['fr', 'ko'], 'ko'],
  [['en-US', 'ja'], 'en'],
  [['ja-TW'], 'ja'],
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
