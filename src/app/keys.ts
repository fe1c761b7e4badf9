import { effect } from '@preact/signals';
import { BINDINGS, isBound, SHORTCUTS, type Shortcut } from '../input/bindings';
import type { Keyboard } from '../input/keyboard';
import type { Flow } from './flow';

/** Milliseconds after a stage ends in which a fire key can't press the button that has just appeared. */
const CEASE_FIRE = 1500;
const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Sends each key where it belongs: to the tanks, to a shortcut, or on to the menu in focus. */
export function routeKeys(flow: Flow, keyboard: Keyboard, shortcuts: Record<Shortcut, () => void>): void {
  let screenSince = 0;
  effect(() => {
    if (flow.screen.value) screenSince = performance.now();
    keyboard.releaseAll();
  });

  addEventListener('keydown', (event) => {
    const { code, repeat, target } = event;
    const typing = target instanceof HTMLInputElement && target.type === 'text';
    if (typing || event.metaKey || event.ctrlKey || event.altKey) return;

    const screen = flow.screen.value;
    const drives = isBound(BINDINGS[flow.game.value.setup.players], code);
    if (code in SHORTCUTS) {
      if (!repeat) shortcuts[SHORTCUTS[code as keyof typeof SHORTCUTS]]();
    } else if (screen === 'play' && drives) {
      event.preventDefault();
      keyboard.press(code);
    } else if (BUTTON_KEYS.includes(code)) {
      const justEnded = (screen === 'won' || screen === 'lost') && performance.now() - screenSince < CEASE_FIRE;
      if (repeat || (drives && justEnded)) event.preventDefault();
    }
  });
  addEventListener('keyup', ({ code }) => {
    // macOS reports no release of a key while Command is down.
    if (code.startsWith('Meta')) keyboard.releaseAll();
    else keyboard.release(code);
  });
}
