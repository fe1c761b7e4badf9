import type { DebugHook, Stroke } from '../../browser/driver';
import { TICKS_PER_FRAME } from '../pace';

declare const battleCity: DebugHook;

const REST: Stroke = { orders: [], keys: [], ticks: Infinity };

let script: Stroke[] = [];
let held: string[] = [];
let framesLeft = 0;

function strike({ orders, keys }: Stroke): void {
  for (const order of orders) battleCity.order(order);
  for (const code of held) if (!keys.includes(code)) dispatchEvent(new KeyboardEvent('keyup', { code }));
  for (const code of keys) if (!held.includes(code)) dispatchEvent(new KeyboardEvent('keydown', { code }));
  held = keys;
}

/** Presses a script's keys and gives its orders. */
const pilot = {
  /** For `beat` to play, a frame at a time. */
  load(strokes: Stroke[]): void {
    strike(REST);
    script = strokes.toReversed();
    // A loop's first frame only reads the clock.
    framesLeft = 1;
  },
  beat(): void {
    if (framesLeft-- > 0) return;
    const stroke = script.pop() ?? REST;
    strike(stroke);
    framesLeft = stroke.ticks / TICKS_PER_FRAME - 1;
  },
  skim(strokes: Stroke[], every: number): void {
    let played = 0;
    for (const stroke of strokes) {
      strike(stroke);
      for (let left = stroke.ticks; left > 0; ) {
        const ticks = Math.min(left, every - (played % every));
        battleCity.step(ticks);
        left -= ticks;
        played += ticks;
        if (played % every === 0) battleCity.draw();
      }
    }
    strike(REST);
  },
};

Object.assign(window, { pilot });
