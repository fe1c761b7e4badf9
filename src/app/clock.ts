import { TICKS_PER_SECOND } from '../content/time';

/** Seconds. Whatever a frame took beyond this is dropped, so that the game never races after a stall. */
export const LONGEST_FRAME = 0.1;

/** Turns frames of any length into whole ticks. */
export class Clock {
  /** The share of a tick that is left over: how far the picture should be between the last two. */
  blend = 0;

  /** A higher `speed` makes more ticks, never longer ones. */
  ticksIn(elapsed: number, speed: number = 1): number {
    const due = this.blend + Math.min(elapsed, LONGEST_FRAME) * TICKS_PER_SECOND * speed;
    this.blend = due % 1;
    return Math.floor(due);
  }
}
