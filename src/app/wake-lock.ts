import { computed, effect, signal } from '@preact/signals';
import type { Flow } from './flow';

/** Keeps the screen on while a fight or a replay runs. A device may not count a gamepad as use, and watching takes no touch. */
export function keepAwake({ screen, held }: Flow): void {
  // A browser takes the lock from a hidden page, and a replay runs on when the page is back.
  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });
  const wanted = computed(() => (screen.value === 'play' || screen.value === 'replay') && !held.value && !hidden.value);
  effect(() => {
    // Plain http has none, and a low battery or a host page may refuse it.
    const lock = wanted.value ? navigator.wakeLock?.request('screen').catch(() => null) : null;
    return () => void lock?.then((granted) => granted?.release());
  });
}
