import { assemble } from 'es-hangul';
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

/** Each of these follows its small form in Unicode. */
const SHRINKABLE = /[あいうえおつやゆよわアイウエオツヤユヨワ]$/;
const VOICING: Partial<Record<string, string>> = { ゛: '\u3099', ゜: '\u309a' };

/** The marks change the last kana, and do nothing to one that has no such form. */
function addKana(text: string, sign: string): string {
  if (sign === '小') return text.replace(SHRINKABLE, (kana) => String.fromCharCode(kana.charCodeAt(0) - 1));
  const mark = VOICING[sign];
  if (!mark) return text + sign;
  const voiced = (text + mark).normalize('NFC');
  return voiced.endsWith(mark) ? text : voiced;
}

/** A letter joins the last syllable, as on a Korean keyboard. */
function addJamo(text: string, sign: string): string {
  return /[ㄱ-ㅎ가-힣]$/.test(text) ? text.slice(0, -1) + assemble([text.slice(-1), sign]) : text + sign;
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
