import type { Curve } from '../../content/siege/rules';

/** The curve's value at a wave or level, which count from 1. */
export function curveAt([base, linear, square]: Curve, step: number): number {
  const n = Math.max(0, step - 1);
  return base + linear * n + square * n * n;
}

/** Very nearly a sine wave with a period of 1, in arithmetic that all engines agree on. */
export function swing(turns: number): number {
  const half = 2 * (turns - Math.floor(turns + 0.5));
  return 4 * half * (1 - Math.abs(half));
}
