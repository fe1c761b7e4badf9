import type { Page } from '@playwright/test';
import type { Language } from '../../src/content/choices';
import type { Spot } from '../browser/fingers';
import { SCREENS, type ScreenName } from './screens';

export interface Control {
  /** Its place in the page, which is the same in every language and for like rows of a list. */
  id: string;
  label: string;
  /** Whether it takes text. */
  typed: boolean;
}

/** What is in front of the player. */
export interface Sight {
  /** Null for one that isn't on the list. */
  screen: ScreenName | null;
  language: Language;
  controls: Control[];
  /** Every text and label, spoken ones too. */
  texts: string[];
}

declare const window: { monkeyControls: HTMLElement[] };

/** A key such as `hud.score` or `siegeTagline`, a placeholder, or a value that was never meant to be printed. */
const GARBLED =
  /^[a-z]+([A-Z][a-z]+)+$|(?<![\w.-])[a-z][a-zA-Z]+(\.[a-z][\w-]*)+|{{|NaN|undefined|Infinity|\bnull\b|\[object/;
/** Names of files and libraries look like keys. */
const FILE_NAMES = /\S+\.(js|json|txt)\b/g;

export function garbledIn(texts: readonly string[]): string | undefined {
  return texts.find((text) => GARBLED.test(text.replace(FILE_NAMES, '').trim()));
}

/** Whether a player could do the same in both. */
export function isSameSight(one: Sight, other: Sight): boolean {
  const [first, second] = [one, other].map(({ screen, controls }) => [screen, ...controls.map(({ id }) => id)].join());
  return first === second;
}

export function look(page: Page): Promise<Sight> {
  return page.evaluate(async (screens) => {
    // Renders are queued, and a result's buttons wait for an animation.
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();

    const main = document.querySelector('main') as HTMLElement;
    const veil = [...main.querySelectorAll('.veil')].at(-1);
    const front = veil ?? main.querySelector('.title, .bench, .replay, .siege-hud, .hud');
    const controls = [
      ...main.querySelectorAll<HTMLElement>(':is(button, input, textarea, a):not(:disabled, [inert] *)'),
    ].filter((control) => control.checkVisibility({ visibilityProperty: true }));
    window.monkeyControls = controls;

    const texts = [...main.querySelectorAll('*')].flatMap((element) => [
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'style'].map((name) => {
        const value = element.getAttribute(name) ?? '';
        return name === 'style' ? (value.match(/.*(NaN|undefined).*/)?.[0] ?? '') : value;
      }),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ]);
    return {
      screen: (Object.entries(screens).find(([, selector]) => front?.matches(selector))?.[0] ?? null) as ScreenName,
      language: document.documentElement.lang as Language,
      texts: [...new Set(texts)],
      controls: controls.map((control) => {
        let id = '';
        for (let part: Element = control; part !== main; part = part.parentElement as Element) {
          const peers = [...(part.parentElement as Element).children].filter(({ tagName }) => tagName === part.tagName);
          const place = part.tagName === 'LI' ? Object.values((part as HTMLElement).dataset) : peers.indexOf(part);
          id = `/${part.classList[0] ?? part.tagName}${part === control || !part.className ? place : ''}${id}`;
        }
        return {
          id,
          label: (control.ariaLabel ?? (control.closest('label') ?? control).textContent ?? '').trim(),
          typed: control.matches(':is(textarea, [type="text"]):not([readonly])'),
        };
      }),
    };
  }, SCREENS);
}

/**
 * Scrolls to one of the last sight's controls, as far as a player could, and returns a spot `along` its width. Null if
 * it is outside the window or under something else.
 */
export function reach(page: Page, index: number, along: number): Promise<Spot | null> {
  return page.evaluate(
    ([at, share]): Spot | null => {
      const control = window.monkeyControls[at] as HTMLElement;
      const target = (control.matches('[type="radio"]') && control.closest('label')) || control;
      for (let holder = target.parentElement; holder; holder = holder.parentElement) {
        const [box, room] = [target.getBoundingClientRect(), holder.getBoundingClientRect()];
        const { overflowX, overflowY } = getComputedStyle(holder);
        if (/auto|scroll/.test(overflowY)) holder.scrollTop += (box.top + box.bottom - room.top - room.bottom) / 2;
        if (/auto|scroll/.test(overflowX)) holder.scrollLeft += (box.left + box.right - room.left - room.right) / 2;
      }
      const { x, y, width, height } = target.getBoundingClientRect();
      const spots = [share, 0.5].map((part): Spot => [x + width * part, y + height / 2]);
      return spots.find((spot) => target.contains(document.elementFromPoint(...spot))) ?? null;
    },
    [index, along] as const,
  );
}
