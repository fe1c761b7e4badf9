import { signal } from '@preact/signals';
import { createInstance } from 'i18next';
import type { Language } from '../../content/choices';
import { CATALOGUES } from './catalogues';
import type { Catalogue } from './en';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type TextKey = Paths<Catalogue>;

const i18n = createInstance({
  resources: Object.fromEntries(Object.entries(CATALOGUES).map(([name, translation]) => [name, { translation }])),
  lng: 'en',
  initAsync: false,
  // Preact writes every string as text.
  interpolation: { escapeValue: false },
});
i18n.init();

/** Reading it is what makes a component that calls `t` render again when it changes. */
export const language = signal<Language>('en');

export function setLanguage(name: Language): void {
  language.value = document.documentElement.lang = name;
}

export function t(key: TextKey, values: object = {}): string {
  return i18n.t(key, { lng: language.value, replace: values });
}

/** Adds catalogues that load later, under a name of their own, and returns their `t`. */
export function addCatalogues<Tree>(
  name: string,
  catalogues: Record<Language, Tree>,
): (key: Paths<Tree>, values?: object) => string {
  for (const [tag, catalogue] of Object.entries(catalogues)) i18n.addResourceBundle(tag, name, catalogue);
  return (key, values = {}) => i18n.t(key as string, { ns: name, lng: language.value, replace: values });
}

export function figure(value: number): string {
  return value.toLocaleString(language.value);
}
