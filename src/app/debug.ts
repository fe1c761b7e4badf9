import { type Summary, summarise } from '../sim/summary';
import type { View, ViewStats } from '../view/view';
import type { Flow } from './flow';
import type { Loop } from './loop';
import type { Theatre } from './theatre';

/** What `debug` in the link offers to automation. */
export interface DebugHook {
  /** Null on the title screen. */
  summary(): Summary | null;
  /** Reads the real input devices, and does nothing while the game is paused. */
  step(ticks: number): void;
  draw(): ViewStats;
  setRunning(running: boolean): void;
}

export function createDebugHook(flow: Flow, theatre: Theatre, view: View, loop: Loop): DebugHook {
  return {
    summary: () => (flow.screen.value === 'title' ? null : summarise(flow.game.value)),
    step(ticks) {
      if (flow.screen.value !== 'paused') loop.step(ticks);
      theatre.publish();
    },
    draw() {
      view.stale = true;
      theatre.draw(1);
      return view.stats();
    },
    setRunning: (running) => loop.setRunning(running),
  };
}
