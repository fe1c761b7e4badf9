import { disassemble } from 'es-hangul';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyName } from '../../../src/storage/shelf';
import { erased, HANGUL, HIRAGANA, KATAKANA, LATIN } from '../../../src/ui/construction/alphabets';

const SEEDED = { seed: 7, numRuns: 500 };

function spelt(alphabet, signs, text = '') {
  for (const sign of signs) expect(alphabet.signs).toContain(sign);
  return [...signs].reduce(alphabet.add, text);
}

test.each([
  [HIRAGANA, 'とうた゛い', 'とうだい'],
  [HIRAGANA, 'しよ小うき゛は゜つ小', 'しょうぎぱっ'],
  [HIRAGANA, '゛小あ゜ん゛小か゛゜', 'あんが'],
  [HIRAGANA, 'は゛゜か゛゛つ小小', 'ぱかつ'],
  [KATAKANA, 'ケ小', 'ヶ'],
  [KATAKANA, 'ヒ゛ーコンウ゛ア小', 'ビーコンヴァ'],
  [HANGUL, 'ㄷㅡㅇㄷㅐ', '등대'],
  [HANGUL, 'ㄷㅏㄹㄱㅇㅡㅣㄱㅗㅏㄴ', '닭의관'],
  [HANGUL, 'ㅗㅏㄴ', 'ㅗㅏㄴ'],
])('case %#: signs make their word', (alphabet, signs, word) => {
  expect(spelt(alphabet, signs)).toBe(word);
  expect(spelt(alphabet, signs, '🌊 x')).toBe(`🌊 x${word}`);
});

const keyOf = (alphabet) => fc.constantFrom(...alphabet.signs).map((sign) => ({ alphabet, sign }));

test('any signs from any alphabets make a name that is stored as it shows', () => {
  const keys = fc.array(fc.oneof(...[LATIN, HIRAGANA, KATAKANA, HANGUL].map(keyOf)), { maxLength: 30, size: 'max' });
  const property = fc.property(keys, (pressed) => {
    const name = pressed.reduce((text, { alphabet, sign }) => alphabet.add(text, sign), 'A');
    expect(tidyName(name)).toBe(name);
  });
  fc.assert(property, SEEDED);
});

test('joining Korean letters loses none, and keeps their order', () => {
  const property = fc.property(fc.array(fc.constantFrom(...HANGUL.signs), { maxLength: 30, size: 'max' }), (signs) => {
    expect(disassemble(signs.reduce(HANGUL.add, ''))).toBe(signs.join(''));
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['등한', '등하'],
  ['닭', '달'],
  ['과', '고'],
  ['하', 'ㅎ'],
  ['ㅎ', ''],
  ['aば', 'a'],
  ['a🌊', 'a'],
  ['', ''],
])('erasing from “%s” leaves “%s”', (text, left) => {
  expect(erased(text)).toBe(left);
});
