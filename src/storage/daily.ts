import * as v from 'valibot';
import { BIOMES } from '../content/stage';
import { cycle } from '../sim/lists';
import type { Setup } from '../sim/setup';

const DAY = 24 * 60 * 60 * 1000;
const PREFIX = 'daily-';
const DATE_FORM = 'YYYY-MM-DD';

/** All of a setup but who plays. */
export type Daily = Required<Pick<Setup, 'mode' | 'stage' | 'seed' | 'biome' | 'arsenal'>>;

/** The UTC date on which a time falls. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, DATE_FORM.length);
}

const isDate = (text: string): boolean => Date.parse(text) >= 0 && dateOf(Date.parse(text)) === text;

/** The Endless run of the UTC date on which a time falls. Times are milliseconds since 1970. */
export function dailyAt(time: number): Daily {
  const biome = cycle(BIOMES, Math.floor(time / DAY));
  return { mode: 'endless', stage: 1, seed: PREFIX + dateOf(time), biome, arsenal: false };
}

export function isDailySeed(seed: string): boolean {
  return seed.startsWith(PREFIX) && isDate(seed.slice(PREFIX.length));
}

/** The date whose run a setup is a stage of. Null with any other seed, biome or option. */
export function dayOfDaily({ mode, seed, biome, arsenal }: Setup): string | null {
  if (mode !== 'endless' || arsenal || !isDailySeed(seed)) return null;
  const date = seed.slice(PREFIX.length);
  return biome === dailyAt(Date.parse(date)).biome ? date : null;
}

/** A link's `daily`: the time at which a date of the calendar begins, or null for today. Its message is the form. */
export const DAILY_DATE: v.GenericSchema<string, number | null> = v.pipe(
  v.string(),
  v.trim(),
  v.check((date) => date === '' || isDate(date), DATE_FORM),
  v.transform((date) => (date === '' ? null : Date.parse(date))),
);
