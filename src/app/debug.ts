import type { ReadonlySignal } from '@preact/signals';
import type { Order, Refusal } from '../sim/siege/orders';
import type { Summary } from '../sim/summary';
import type { ViewStats } from '../view/screen';
import type { View } from '../view/view';
import type { Flow } from './flow';
import type { Kit } from './kit';
import type { Loop } from './loop';
import type { Theatre } from './theatre';

/** What `debug` in the link offers to automation. */
export interface DebugHook {
  /** Null on the title screen. */
  summary(): Summary | null;
  /** Reads the real input devices, and does nothing while the game is paused. The speed makes no difference. */
  step(ticks: number): void;
  /** Gives an order in a siege, and returns why it was refused, or null. Anywhere else it is `over`. */
  order(order: Order): Refusal | null;
  draw(): ViewStats;
  setRunning(running: boolean): void;
}

export function createDebugHook(
  flow: Flow,
  kit: ReadonlySignal<Kit>,
  theatre: Theatre,
  view: View,
  loop: Loop,
): DebugHook {
  return {
    summary: () => (flow.screen.value === 'title' ? null : kit.value.rules.summarise(flow.game.value)),
    step(ticks) {
      view.refit();
      if (!flow.held.value) loop.step(ticks);
      theatre.publish();
    },
    order: (order) => (flow.screen.value !== 'title' && kit.value.order ? kit.value.order(order) : 'over'),
    draw() {
      view.refit();
      view.gradeNow();
      view.anisotropy.grant();
      view.stale = true;
      theatre.draw(1);
      return view.stats();
    },
    setRunning: (running) => loop.setRunning(running),
  };
}
