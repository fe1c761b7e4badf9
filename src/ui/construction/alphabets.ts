import { assemble, disassemble } from 'es-hangul';
import type { Language } from '../../content/choices';

/** A page of the letter pad. */
export interface Alphabet {
  /** Its first letters, which stand for it in every language. */
  name: string;
  signs: string;
  /** What a sign makes of a text. Most only follow it. */
  add(text: string, sign: string): string;
}

const append = (text: string, sign: string): string => text + sign;

const LARGE = 'あいうえおつやゆよわアイウエオツヤユヨワカケ';
const SMALL = 'ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ';
const VOICING: Partial<Record<string, string>> = { ゛: '\u3099', ゜: '\u309a' };

const resized = (kana: string): string => SMALL[LARGE.indexOf(kana)] ?? LARGE[SMALL.indexOf(kana)] ?? kana;

function voiced(kana: string, mark: string): string {
  const [plain = '', present] = kana.normalize('NFD');
  const marked = (plain + mark).normalize('NFC');
  if (present === mark) return plain;
  return marked.endsWith(mark) ? kana : marked;
}

/** A mark changes the last kana, or changes it back. It does nothing to one that has no such form. */
function addKana(text: string, sign: string): string {
  const mark = VOICING[sign];
  if (!mark && sign !== '小') return text + sign;
  return text.replace(/[ぁ-ヺ]$/, (kana) => (mark ? voiced(kana, mark) : resized(kana)));
}

/** A letter joins the last syllable, as on a Korean keyboard. */
function addJamo(text: string, sign: string): string {
  return /[ㄱ-ㅎ가-힣]$/.test(text) ? text.slice(0, -1) + assemble([text.slice(-1), sign]) : text + sign;
}

/** Takes off the last sign, which in Korean is one letter of a syllable. */
export function erased(text: string): string {
  return text.replace(/.$/u, (last) =>
    /[가-힣]/.test(last) ? [...disassemble(last)].slice(0, -1).reduce(addJamo) : '',
  );
}

export const LATIN: Alphabet = { name: 'ABC', signs: "abcdefghijklmnopqrstuvwxyz-'!?1234567890", add: append };
export const HIRAGANA: Alphabet = {
  name: 'あいう',
  signs: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわをらりるれろんー゛゜小',
  add: addKana,
};
export const KATAKANA: Alphabet = {
  name: 'アイウ',
  signs: 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワヲラリルレロンー゛゜小',
  add: addKana,
};
export const HANGUL: Alphabet = {
  name: '가나다',
  signs: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖ',
  add: addJamo,
};

/** The pad opens on the first. Chinese would need a dictionary. */
export const ALPHABETS: Record<Language, readonly Alphabet[]> = {
  en: [LATIN],
  'zh-CN': [LATIN],
  ja: [HIRAGANA, KATAKANA, LATIN],
  ko: [HANGUL, LATIN],
};
