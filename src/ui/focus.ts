import type { Way } from '../content/keys';

/** A gamepad has no key to give, so it passes over the table of keys. */
const CONTROLS =
  'main :is(button, input, a, .scroll:not(:has(button, input))):not([inert] *, [data-device="gamepad"] .key-table *)';
/** CSS pixels that a page of text scrolls at a nudge. */
const SCROLL_STEP = 80;
/** How much worse it is for a control to lie to one side than straight ahead. */
const ASIDE = 4;

function controls(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((element) => element.getClientRects().length > 0);
}

/** How far one box lies from another in some direction, or Infinity if it doesn't lie that way. */
export function remoteness(from: DOMRect, to: DOMRect, way: Way): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[way];
  const aside =
    way === 'up' || way === 'down'
      ? Math.max(to.left - from.right, from.left - to.right)
      : Math.max(to.top - from.bottom, from.top - to.bottom);
  return ahead < -4 ? Infinity : ahead + ASIDE * Math.max(0, aside + 4);
}

/** Lets a slider or a page of text use the nudge itself, and says whether it did. */
function consume(element: Element, way: Way): boolean {
  if (element instanceof HTMLInputElement && element.type === 'range' && (way === 'left' || way === 'right')) {
    element.stepUp(way === 'right' ? 1 : -1);
    element.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  const before = element.scrollTop;
  if (element.matches('.scroll') && (way === 'up' || way === 'down'))
    element.scrollTop += way === 'down' ? SCROLL_STEP : -SCROLL_STEP;
  return element.scrollTop !== before;
}

/** Moves the focus to the nearest control in a direction, for gamepads and arrow keys. */
export function moveFocus(way: Way): void {
  const all = controls();
  const current = document.activeElement;
  if (!current?.matches('main *')) {
    (all.find((element) => element.matches('.main')) ?? all[0])?.focus();
    return;
  }
  if (consume(current, way)) return;
  const from = current.getBoundingClientRect();
  // What is in the same scrolling page comes first, even if it is scrolled away. A switch's chosen option wins a tie.
  const page = current.parentElement?.closest('.scroll');
  const ranked = all
    .map((element) => ({
      element,
      inside: current.contains(element) && element !== current,
      cost:
        remoteness(from, element.getBoundingClientRect(), way) +
        (page && !page.contains(element) ? 1e4 : 0) -
        (element.matches(':checked') ? 1 : 0),
    }))
    .filter(({ cost, inside }) => cost < Infinity || (inside && way === 'down'))
    .sort((a, b) => a.cost - b.cost);
  const outward = way === 'up' && page ? all.find((element) => !page.contains(element)) : undefined;
  (ranked[0]?.element ?? outward)?.focus();
}

/** Sets `data-keyed` from a key until the next click. After a click, WebKit's `:focus-visible` misses what a script focuses. */
export function markKeyedFocus(root: Element): void {
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => root.toggleAttribute('data-keyed', type === 'keydown'), { capture: true });
}

const wordsOf = (control: Element): string | null =>
  control.ariaLabel ?? (control.closest('label') ?? control).textContent;
const namesakes = (words: string | null): HTMLElement[] => controls().filter((control) => wordsOf(control) === words);

/**
 * Called as a sheet or a replay opens or closes. The screen under a sheet is built anew, so the button that opened it is found again
 * by its words, and its place among those that share them. One whose words have changed has done its job, and the focus stays on the main button.
 * If closing it has resumed the fight, no button takes the focus.
 */
export function returnFocus(root: Element, playing: () => boolean): (sheet: string | null) => void {
  /** For each page under the one on show. Null is the screen. */
  const openers = new Map<string | null, [words: string | null, place: number]>();
  let shown: string | null = null;
  return (sheet) => {
    const [words, place = 0] = openers.get(sheet) ?? [];
    const opener = document.activeElement;
    if (!sheet) openers.clear();
    else if (!openers.delete(sheet) && opener && root.matches('[data-keyed], [data-device="gamepad"]'))
      openers.set(shown, [wordsOf(opener), namesakes(wordsOf(opener)).indexOf(opener as HTMLElement)]);
    shown = sheet;
    if (words) setTimeout(() => playing() || namesakes(words)[place]?.focus());
  };
}

/** Presses the control in focus, or else the screen's main button. */
export function pressFocused(): void {
  const current = document.activeElement;
  const target = current?.matches('main *') ? current : document.querySelector('main .main:not([inert] *)');
  if (target instanceof HTMLElement) target.click();
}

/**
 * Presses the last control whose `data-pad` names this button of a gamepad's, and says whether there was one. One with a
 * `data-seat` is that player's alone.
 */
export function pressMarked(button: string, seat: number): boolean {
  const marked = `[data-pad~="${button}"]:not([inert] *, [data-seat="${1 - seat}"])`;
  const control = [...document.querySelectorAll<HTMLElement>(marked)].pop();
  control?.click();
  return !!control;
}
