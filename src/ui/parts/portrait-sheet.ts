import { effect, type ReadonlySignal } from '@preact/signals';

/**
 * Keeps a sheet of portraits behind the elements that a selector finds. It is a rule and not a CSS variable, which
 * would have its megabyte of URL parsed again for each portrait at every change of style.
 */
export function hangPortraits(selector: string, url: ReadonlySignal<string>): void {
  const rule = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rule];
  effect(() => rule.replaceSync(`${selector} { background-image: url(${url.value}) }`));
}
