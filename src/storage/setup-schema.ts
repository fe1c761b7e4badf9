import * as v from 'valibot';
import { LAST_STAGE, LONGEST_SEED } from '../content/choices';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../content/siege/names';
import { BIOMES } from '../content/stage';
import { WEAPON_IDS, type WeaponId } from '../content/weapons/names';
import { cycle } from '../sim/lists';
import { WITH_PARTNER } from '../sim/seats';
import { DEFAULT_SETUP, MODES, type Mode, type Setup } from '../sim/setup';

/** One of a list of words, in any case and with any space around it. Its message is the list. */
export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> {
  const spelled = (text: string): string => words.find((word) => word.toLowerCase() === text.toLowerCase()) ?? text;
  return v.pipe(v.string(), v.trim(), v.transform(spelled), v.picklist(words, words.join(', ')));
}

/** A whole number in digits. Its message is the range. */
export function wholeNumber(least: number, most: number): v.GenericSchema<string, number> {
  const range = `${least}–${most}`;
  return v.pipe(
    v.string(),
    v.trim(),
    v.digits(range),
    v.transform(Number),
    v.minValue(least, range),
    v.maxValue(most, range),
  );
}

/** The same seed however it was typed or pasted: space around it and the form of its accents don't count. */
export function tidySeed(text: string): string {
  return text.trim().normalize('NFC') || DEFAULT_SETUP.seed;
}

/** A name that another mode takes. Its message is that mode. */
export function onlyIn(mode: Mode): v.OptionalSchema<v.NeverSchema<Mode>, undefined> {
  return v.optional(v.never(mode));
}

const WEAPON_CHOICES = `${WEAPON_IDS.join(', ')} (id / id,id)`;

/** One id for both seats, or an id for each with a comma between. */
const SEATS_WEAPONS: v.GenericSchema<string, WeaponId[]> = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const { success, output } = v.safeParse(
      v.pipe(v.array(oneOf(WEAPON_IDS)), v.maxLength(2)),
      dataset.value.split(','),
    );
    if (success) return [0, 1].map((seat) => cycle(output, seat));
    addIssue({ message: WEAPON_CHOICES });
    return NEVER;
  }),
);

/** A setup as text, which link parameters and command-line flags share. */
export const SETUP_ENTRIES = {
  mode: v.optional(oneOf(MODES), DEFAULT_SETUP.mode),
  stage: v.optional(wholeNumber(1, LAST_STAGE), String(DEFAULT_SETUP.stage)),
  seed: v.optional(
    v.pipe(v.string(), v.transform(tidySeed), v.maxLength(LONGEST_SEED, `≤ ${LONGEST_SEED} characters`)),
    DEFAULT_SETUP.seed,
  ),
  biome: v.optional(oneOf(BIOMES), DEFAULT_SETUP.biome),
  players: v.optional(
    v.pipe(
      oneOf(['1', '2']),
      v.transform((count): 1 | 2 => (count === '1' ? 1 : 2)),
    ),
    '1',
  ),
  partner: v.optional(
    v.pipe(
      oneOf(['bot']),
      v.transform((): true => true),
    ),
  ),
  arsenal: onlyIn('endless'),
  weapon: onlyIn('siege'),
};

export const ENDLESS_ENTRIES = {
  ...SETUP_ENTRIES,
  arsenal: v.optional(
    v.pipe(
      oneOf(['on', 'off']),
      v.transform((word) => word === 'on'),
    ),
  ),
};

/** Siege names its stages, and has tiers and a weapon for each seat. */
export const SIEGE_ENTRIES = {
  ...SETUP_ENTRIES,
  stage: v.optional(
    v.pipe(
      oneOf(SIEGE_STAGE_IDS),
      v.transform((id) => SIEGE_STAGE_IDS.indexOf(id) + 1),
    ),
    SIEGE_STAGE_IDS[0],
  ),
  tier: v.optional(oneOf(TIER_NAMES), TIER_NAMES[0]),
  weapon: v.optional(SEATS_WEAPONS),
};

/** A setup from what its entries read: `weapon` as text is `weapons` in a setup, and a partner makes two players. */
export function setupOf({ weapon, ...setup }: Omit<Setup, 'weapons'> & { weapon?: WeaponId[] }): Setup {
  return { ...setup, ...(setup.partner && WITH_PARTNER), ...(weapon && { weapons: weapon }) };
}

/** Classic's entries serve for a mode that is none, as they refuse it. */
export function campaignEntries(mode: unknown): typeof SETUP_ENTRIES | typeof ENDLESS_ENTRIES {
  return v.safeParse(SETUP_ENTRIES.mode, mode).output === 'endless' ? ENDLESS_ENTRIES : SETUP_ENTRIES;
}

export function namesSiege(mode: unknown): boolean {
  return v.safeParse(SETUP_ENTRIES.mode, mode).output === 'siege';
}

/** A value that was refused, and what would have been taken. */
export interface BadValue {
  name: string;
  value: string;
  allowed: string;
  /** The name itself was refused, as only this mode takes it. */
  needs?: Mode;
}

const QUOTED_LENGTH = 40;

export function badValue(issue: v.BaseIssue<unknown>): BadValue {
  const entry = issue.path?.[0];
  const value = String(entry?.value);
  const quoted = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
  return {
    name: String(entry?.key),
    value: quoted,
    allowed: issue.message,
    ...(issue.type === 'never' && { needs: issue.message as Mode }),
  };
}
