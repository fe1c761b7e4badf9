import type { DebugHook, Stroke } from '../../browser/driver';
import { TICKS_PER_FRAME } from '../pace';

declare const battleCity: DebugHook;

let script: Stroke[] = [];
let held: string[] = [];
let framesLeft = 0;

/** Presses a script's keys and gives its orders, a frame at a time. */
const pilot = {
  load(strokes: Stroke[]): void {
    script = strokes.toReversed();
    // A loop's first frame only reads the clock.
    framesLeft = 1;
  },
  beat(): void {
    if (framesLeft-- > 0) return;
    const { orders, keys, ticks } = script.pop() ?? { orders: [], keys: [], ticks: Infinity };
    for (const order of orders) battleCity.order(order);
    for (const code of held) if (!keys.includes(code)) dispatchEvent(new KeyboardEvent('keyup', { code }));
    for (const code of keys) if (!held.includes(code)) dispatchEvent(new KeyboardEvent('keydown', { code }));
    held = keys;
    framesLeft = ticks / TICKS_PER_FRAME - 1;
  },
};

Object.assign(window, { pilot });
