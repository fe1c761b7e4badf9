import * as v from 'valibot';
import { BIOMES } from '../content/stage';
import { cycle } from '../sim/lists';
import type { Setup } from '../sim/setup';

const DAY = 24 * 60 * 60 * 1000;
const DATE_FORM = 'YYYY-MM-DD';

/** All of a setup but who plays. */
export type Daily = Required<Pick<Setup, 'mode' | 'stage' | 'seed' | 'biome' | 'arsenal'>>;

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, DATE_FORM.length);

/** The Endless run of the UTC date on which a time falls. Times are milliseconds since 1970. */
export function dailyAt(time: number): Daily {
  const biome = cycle(BIOMES, Math.floor(time / DAY));
  return { mode: 'endless', stage: 1, seed: `daily-${dateOf(time)}`, biome, arsenal: false };
}

export function isDailySeed(seed: string): boolean {
  return /^daily-\d{4}-\d\d-\d\d$/.test(seed);
}

/** A link's `daily`: the time at which a date of the calendar begins, or null for today. Its message is the form. */
export const DAILY_DATE: v.GenericSchema<string, number | null> = v.pipe(
  v.string(),
  v.trim(),
  v.check((date) => date === '' || (Date.parse(date) >= 0 && dateOf(Date.parse(date)) === date), DATE_FORM),
  v.transform((date) => (date === '' ? null : Date.parse(date))),
);
