import { computed, type ReadonlySignal } from '@preact/signals';
import type { Flow } from './flow';
import type { Kit } from './kit';
import type { Lobby } from './lobby';

let address: URL | undefined;

/** Changes the page's address, also for the history entry that Back leads to. */
export function readdress(to: URL): void {
  address = to;
  history.replaceState(history.state, '', to);
}

/**
 * Has the browser's Back, which a thumb at a phone's edge may swipe by mistake, lead step by step to the title before it
 * leaves the game. It spends one extra history entry, and skips that entry when there is nothing to close.
 */
export function catchBack(flow: Flow, lobby: Lobby, kit: ReadonlySignal<Kit>): void {
  // A frame's history is its host's.
  if (parent !== window) return;
  const { screen, sheet } = flow;
  const canStepBack = computed(() => !!sheet.value || screen.value !== 'title' || lobby.starting.value);
  const stepBack = (): boolean => {
    // Over Siege's menu, the back key would set the fight going.
    if (sheet.value === 'menu') flow.closeSheet();
    else if (sheet.value || screen.value === 'replay') kit.value.take?.('back', null) || flow.closeSheet();
    else if (screen.value === 'title') lobby.withdraw();
    else if (screen.value === 'play') flow.pause();
    else if (kit.value.stepBack?.()) return true;
    else if (screen.value === 'editor') return false;
    else lobby.quit();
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
