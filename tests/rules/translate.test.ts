import { afterEach, expect, test } from 'vitest';
import { addCatalogues, language } from '../../src/ui/text/translate';

const say = addCatalogues('test', { en: { score: { best: '{{name}} scored {{points, number}} on day {{day}}' } } });

afterEach(() => {
  language.value = 'en';
});

test('only a placeholder that says so is written as a figure', () => {
  expect(say('score.best', { name: 'Ada', points: 12500, day: 1000 })).toBe('Ada scored 12,500 on day 1000');
});

test('a player’s own text is left as it is', () => {
  expect(say('score.best', { name: '{{day}} $& <i>', points: 0, day: 1 })).toBe('{{day}} $& <i> scored 0 on day 1');
});

test('English stands in until a language is added, and is kept', () => {
  const values = { name: 'Ada', points: 5, day: 1 };
  language.value = 'ja';
  expect(say('score.best', values)).toBe('Ada scored 5 on day 1');
  addCatalogues('test', { ja: { score: { best: '{{day}}日目、{{name}}は{{points, number}}点' } } });
  expect(say('score.best', values)).toBe('1日目、Adaは5点');
  language.value = 'en';
  expect(say('score.best', values)).toBe('Ada scored 5 on day 1');
});
