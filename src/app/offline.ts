import { computed, effect, signal } from '@preact/signals';
import type { Desk, OfflineCopy } from '../ui/desk';

/** Milliseconds to wait for an idle moment. A slow device in a fight may never have one. */
const PATIENCE = 3000;

export const offlineCopy = signal<OfflineCopy | null>(null);

/**
 * Has the service worker keep a copy of the game, once that can't delay play. The copy includes every model, so it
 * waits for as long as the code-built set is chosen.
 */
export function keepOffline({ settings, loading }: Desk): void {
  if (!import.meta.env.PROD) return;
  void follow();
  const settled = computed(() => settings.value.models === 'detailed' && loading.value === null);
  const stop = effect(() => {
    if (!settled.value) return;
    whenIdle(() => {
      if (!settled.peek()) return;
      stop();
      void register();
      // A download that was cut off leaves no worker behind.
      addEventListener('online', register);
    });
  });
}

function whenIdle(action: () => void): void {
  // Safari has no idle callbacks.
  if (typeof requestIdleCallback === 'function') requestIdleCallback(action, { timeout: PATIENCE });
  else setTimeout(action, PATIENCE);
}

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register('./sw.js');
  } catch {
    // Plain http, a sandboxed frame and blocked storage have no workers. The game then plays online only.
  }
}

/** Also follows a copy that an earlier visit made, whichever models are chosen now. */
async function follow(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.ready;
    const look = (): void => {
      // After a hard reload no worker serves the page, which is then the host's newest.
      offlineCopy.value = registration.waiting && navigator.serviceWorker.controller ? 'outdated' : 'kept';
      registration.installing?.addEventListener('statechange', look);
    };
    look();
    registration.onupdatefound = look;
  } catch {
    // As above.
  }
}
