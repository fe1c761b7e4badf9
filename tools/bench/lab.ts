import type { BrowserContextOptions } from '@playwright/test';
import type { Driver } from '../browser/driver';

/** A line of the benchmark's table. */
export interface Row {
  measure: string;
  target: string;
  found: string;
  holds: boolean;
}

/** The built site, served on loopback, and a browser. */
export interface Lab {
  /** Lends a blank page in a profile of its own. Any error in the page fails the measure. */
  withPage<Result>(options: BrowserContextOptions, use: (driver: Driver) => Promise<Result>): Promise<Result>;
}

export interface Measure {
  /** How its rows are found, in a sentence or two. */
  method: string;
  take(lab: Lab): Promise<Row[]>;
}

export const figure = (value: number, digits: number = 0): string =>
  value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] as number;
}

export function atMost(measure: string, found: number, target: number, unit: string = '', digits: number = 0): Row {
  return { measure, target: figure(target) + unit, found: figure(found, digits) + unit, holds: found <= target };
}

export function atLeast(measure: string, found: number, target: number, unit: string = ''): Row {
  return { ...atMost(measure, found, target, unit), holds: found >= target };
}
