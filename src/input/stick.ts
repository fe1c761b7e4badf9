import type { Trigger, Way } from '../content/keys';
import { type Command, IDLE } from '../sim/command';
import type { Binding } from './bindings';
import { Keyboard } from './keyboard';

/** The share of full travel within which a stick or thumb is at rest. */
export const DEAD_ZONE = 0.3;
/** How much further the other axis must lean to take over, so that a thumb on a diagonal doesn't flicker. */
const LOYALTY = 1.25;
const BINDINGS: Binding[] = [
  {
    up: ['up'],
    right: ['right'],
    down: ['down'],
    left: ['left'],
    fire: ['fire'],
    weapon: ['weapon'],
  },
];

/** A thumb or a gamepad's stick, and its triggers. As with keys, the shortest touch counts for a tick. */
export class Stick {
  way: Way | null = null;
  private readonly keys = new Keyboard();

  /** `x` is to the right and `y` down, each 1 at full travel. */
  lean(x: number, y: number): void {
    const bias = this.way === 'left' || this.way === 'right' ? LOYALTY : this.way ? 1 / LOYALTY : 1;
    const [across, along]: [Way, Way] = [x > 0 ? 'right' : 'left', y > 0 ? 'down' : 'up'];
    const way = Math.hypot(x, y) < DEAD_ZONE ? null : Math.abs(x) * bias > Math.abs(y) ? across : along;
    if (way === this.way) return;
    if (this.way) this.keys.release(this.way);
    if (way) this.keys.press(way);
    this.way = way;
  }

  trigger(down: boolean, which: Trigger = 'fire'): void {
    if (down) this.keys.press(which);
    else this.keys.release(which);
  }

  release(): void {
    this.way = null;
    this.keys.releaseAll();
  }

  read(yaw: number): Command {
    return this.keys.read(BINDINGS, yaw)[0] ?? IDLE;
  }
}
