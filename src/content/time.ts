export const TICKS_PER_SECOND = 120;

/** Every timer counts ticks; designers write seconds. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
