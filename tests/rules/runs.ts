import { seatBots } from '../../src/bots';
import { seatSiegeBots } from '../../src/bots/siege';
import { Recorder } from '../../src/sim/replay/recorder';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { isOver } from '../../src/sim/step';
import { rulebookOf } from '../../tools/sim/replays';
import { ticks } from './arena';

export { rulebookOf };

export function begin(choice) {
  const setup = { ...DEFAULT_SETUP, ...choice };
  return Recorder.begin(rulebookOf(setup), setup);
}

/** The skilled bot plays on for some seconds, or to the end of the stage. */
export function playOn(recorder, seconds = 900) {
  const { game } = recorder;
  const commands = game.setup.mode === 'siege' ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled');
  for (let left = ticks(seconds); left > 0 && !isOver(game); left--) recorder.step(commands());
  return recorder;
}

export const hashOf = ({ rules, game }) => rules.summarise(game).hash;

/** A mock of `localStorage`. While `full`, it refuses writes as a browser does. */
export function mockStorage() {
  const items = new Map();
  return {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}
