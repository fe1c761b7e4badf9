import { signal } from '@preact/signals';
import type { Language } from '../../content/choices';
import { type Catalogue, en } from './en';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type TextKey = Paths<Catalogue>;

/** `{{name}}`, or `{{name, number}}` for a figure that is written the language's way. */
const PLACEHOLDER = /{{(\w+)(, number)?}}/g;

/** Reading it is what makes a component that calls `t` render again when it changes. */
export const language = signal<Language>('en');

/** Each book's lines that are here, by language and path. */
const books = signal<Record<string, Partial<Record<Language, Map<string, string>>>>>({});

export function setLanguage(name: Language): void {
  language.value = document.documentElement.lang = name;
}

function linesOf(tree: object, path: string = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : linesOf(value, `${path}${key}.`),
  );
}

/** In one pass, so that a player's own text is never searched for placeholders. */
function fill(line: string, values: object): string {
  return line.replace(PLACEHOLDER, (placeholder, name: string, isFigure?: string) => {
    if (!(name in values)) return placeholder;
    const value: unknown = values[name as keyof object];
    return isFigure ? figure(Number(value)) : String(value ?? '');
  });
}

/** Adds to the book of that name, and returns its `t`. In a language that the book lacks, that gives English. */
export function addCatalogues<Tree extends object>(
  name: string,
  catalogues: Partial<Record<Language, Tree>>,
): (key: Paths<Tree>, values?: object) => string {
  const added = Object.entries(catalogues).map(([tag, catalogue]) => [tag, new Map(linesOf(catalogue))]);
  books.value = { ...books.peek(), [name]: { ...books.peek()[name], ...Object.fromEntries(added) } };
  return (key, values = {}) => {
    const book = books.value[name];
    return fill((book?.[language.value] ?? book?.en)?.get(key) ?? key, values);
  };
}

export const t = addCatalogues('common', { en });

export function figure(value: number): string {
  return value.toLocaleString(language.value);
}
