import { computed, type ReadonlySignal } from '@preact/signals';
import type { Flow } from './flow';
import type { Kit } from './kit';

/**
 * Has the browser's Back, which a thumb at a phone's edge may swipe by mistake, close a page or pause a fight before it
 * leaves the game. It spends one extra history entry, and skips that entry when there is nothing to close.
 */
export function catchBack(flow: Flow, kit: ReadonlySignal<Kit>): void {
  // A frame's history is its host's.
  if (parent !== window) return;
  const { screen, sheet } = flow;
  // Siege's menu is a pause: closing it would set the fight going.
  const canStepBack = computed(() =>
    sheet.value ? sheet.value !== 'menu' : screen.value === 'play' || screen.value === 'replay',
  );
  const guard = (): void => {
    if (!canStepBack.peek() || history.state === 'over') return;
    history.replaceState('under', '');
    history.pushState('over', '');
  };
  canStepBack.subscribe(guard);
  addEventListener('popstate', ({ state }) => {
    if (state !== 'under') return;
    if (!canStepBack.value) return history.back();
    if (!sheet.value && screen.value === 'play') flow.pause();
    else if (!kit.value.take?.('back', null)) flow.closeSheet();
    guard();
  });
}
