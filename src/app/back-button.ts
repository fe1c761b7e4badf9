import { computed, type ReadonlySignal } from '@preact/signals';
import type { Screen } from '../ui/desk';
import type { Flow } from './flow';
import type { Kit } from './kit';

const CAUGHT: readonly Screen[] = ['play', 'replay', 'editor'];

let address: URL | undefined;

/** Changes the page's address, also for the history entry that Back leads to. */
export function readdress(to: URL): void {
  address = to;
  history.replaceState(history.state, '', to);
}

/**
 * Has the browser's Back, which a thumb at a phone's edge may swipe by mistake, close a page or pause a fight before it
 * leaves the game. It spends one extra history entry, and skips that entry when there is nothing to close.
 */
export function catchBack(flow: Flow, kit: ReadonlySignal<Kit>): void {
  // A frame's history is its host's.
  if (parent !== window) return;
  const { screen, sheet } = flow;
  // Siege's menu is a pause: closing it would set the fight going.
  const canStepBack = computed(() => (sheet.value ? sheet.value !== 'menu' : CAUGHT.includes(screen.value)));
  const stepBack = (): boolean => {
    if (!sheet.value && screen.value === 'editor') return !!kit.value.stepBack?.();
    if (!sheet.value && screen.value === 'play') flow.pause();
    else if (!kit.value.take?.('back', null)) flow.closeSheet();
    return true;
  };
  let stepping = false;
  canStepBack.subscribe((can) => {
    if (!can || stepping || history.state === 'over') return;
    history.replaceState('under', '');
    history.pushState('over', '');
  });
  addEventListener('popstate', ({ state }) => {
    if (state !== 'under') return;
    history.replaceState(state, '', address);
    stepping = true;
    const stepped = canStepBack.value && stepBack();
    stepping = false;
    if (!stepped) history.back();
    // Not a new entry: Chromium's Back skips a page that has added one since it was last touched.
    else if (canStepBack.value) history.forward();
  });
}
