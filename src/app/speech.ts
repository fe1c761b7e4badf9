import { effect, type ReadonlySignal, untracked } from '@preact/signals';
import { importScript } from '../assets/script';
import type { Language } from '../content/choices';
import siegeJa from '../ui/siege/text/ja?script-url';
import siegeKo from '../ui/siege/text/ko?script-url';
import siegeZhCN from '../ui/siege/text/zh-cn?script-url';
import ja from '../ui/text/ja?script-url';
import ko from '../ui/text/ko?script-url';
import { addCatalogues, setLanguage } from '../ui/text/translate';
import zhCN from '../ui/text/zh-cn?script-url';
import weaponsJa from '../ui/weapons/text/ja?script-url';
import weaponsKo from '../ui/weapons/text/ko?script-url';
import weaponsZhCN from '../ui/weapons/text/zh-cn?script-url';
import type { Notices } from './notices';

/** Milliseconds that a screen waits for its words. It then shows in English until they come. */
const PATIENCE = 3000;

/** The catalogues that play waits for, which are fetched in one language only. Each script exports its catalogue alone. */
const URLS = {
  common: { 'zh-CN': zhCN, ja, ko },
  siege: { 'zh-CN': siegeZhCN, ja: siegeJa, ko: siegeKo },
  weapons: { 'zh-CN': weaponsZhCN, ja: weaponsJa, ko: weaponsKo },
} satisfies Record<string, Record<Exclude<Language, 'en'>, string>>;

type Book = keyof typeof URLS;

/** Speaks the chosen language once its words are here. English comes with the code, and stands in for what hasn't. */
export class Speech {
  private readonly books = new Set<Book>(['common']);

  constructor(
    private readonly chosen: ReadonlySignal<Language>,
    private readonly notices: Notices,
  ) {
    effect(() => {
      const language = chosen.value;
      untracked(() => void this.fetch(language));
    });
  }

  /** Resolves when a book's words are here, have failed or are long in coming. From then on it follows the language. */
  want(book: Book): Promise<void> {
    this.books.add(book);
    return Promise.race([this.fetch(), new Promise<void>((resolve) => setTimeout(resolve, PATIENCE))]);
  }

  async fetch(language: Language = this.chosen.peek()): Promise<void> {
    this.notices.withdraw('languageFailed');
    if (language === 'en') return setLanguage(language);
    const books = [...this.books];
    const arrived = await Promise.all(books.map((book) => learn(book, language)));
    if (language !== this.chosen.peek()) return;
    if (arrived[books.indexOf('common')]) setLanguage(language);
    this.notices.withdraw('languageFailed');
    if (arrived.includes(false)) this.notices.post({ kind: 'languageFailed' });
  }
}

async function learn(book: Book, language: Exclude<Language, 'en'>): Promise<boolean> {
  const script = await importScript<object>(URLS[book][language]).catch((error: Error) => console.warn(error.message));
  if (script) addCatalogues(book, { [language]: Object.values(script)[0] });
  return !!script;
}
