/** Whether the game is in a frame, and the keyboard is elsewhere. */
const isAside = (): boolean => parent !== window && !document.hasFocus();

/** For a focus that the player didn't ask for. From a frame it would take the page's keyboard, and scroll it here. */
export function offerFocus(element: HTMLElement | null): void {
  if (!isAside()) element?.focus();
}

/** Until a frame is clicked, the wheel over it scrolls the page round it. The styles let it through by `data-aside`. */
export function yieldWheel(): void {
  const mark = (): boolean => document.documentElement.toggleAttribute('data-aside', isAside());
  for (const type of ['focus', 'blur']) addEventListener(type, mark);
  addEventListener('wheel', (event) => isAside() && event.stopPropagation(), { capture: true });
  mark();
}
