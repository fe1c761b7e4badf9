export const TICKS_PER_SECOND = 120;

/** Every timer counts ticks; designers write seconds. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** Seconds. A longer frame is the device's fault: this is above a 30 Hz display's, which no lower quality would shorten. */
export const SLOW_FRAME = 1 / 28;
