import * as v from 'valibot';
import {
  LANGUAGES,
  type Language,
  LONGEST_LINK,
  MODEL_MODES,
  type ModelMode,
  QUALITY_NAMES,
  type QualityName,
} from '../content/choices';
import { CARD_IDS, type CardId } from '../content/siege/cards';
import { FIRST_WEAPON } from '../content/weapons/names';
import { hashText } from '../sim/random';
import type { Setup } from '../sim/setup';
import { DAILY_DATE, dailyAt } from './daily';
import {
  type BadValue,
  badValue,
  campaignEntries,
  namesSiege,
  oneOf,
  onlyIn,
  SIEGE_ENTRIES,
  setupOf,
} from './setup-schema';

const DISPLAY_ENTRIES = {
  lang: v.optional(oneOf(LANGUAGES)),
  quality: v.optional(oneOf(QUALITY_NAMES)),
  models: v.optional(oneOf(MODEL_MODES)),
};

/** The name under which a link holds a custom stage. */
export const STAGE_PARAMETER = 'custom';

export const NO_CARDS = 'none';

/** The name under which a copied challenge holds its `checkOf`. */
export const CHECK_PARAMETER = 'check';

/** A change to these, or to their order, would fail the links that people have already sent. */
const CHECKED = ['mode', 'stage', 'seed', 'biome', 'players', 'partner', 'arsenal', 'tier', 'weapon', 'cards'];

/** Sums up the game that a query names, however it is ordered or escaped, and whatever else is added to it. */
export function checkOf(query: URLSearchParams): string {
  return hashText(JSON.stringify(CHECKED.map((name) => query.getAll(name).at(-1)))).toString(36);
}

/** Card ids with commas between. */
const CARD_LIST: v.GenericSchema<string, CardId[]> = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const { success, output } = v.safeParse(v.array(oneOf([NO_CARDS, ...CARD_IDS])), dataset.value.split(','));
    if (success) return CARD_IDS.filter((id) => output.includes(id));
    addIssue({ message: `${NO_CARDS} / id,id,…` });
    return NEVER;
  }),
);

const LINK_ENTRIES = { ...DISPLAY_ENTRIES, daily: v.optional(DAILY_DATE) };

export interface Link {
  setup: Setup;
  /** Whether the link names a mode or a seed, and so means one particular game. */
  exact: boolean;
  /** It says how many play, so the last choice of a partner doesn't hold. */
  seated?: true;
  /** It names a seed or a daily, so its game must be the same for all who open it. */
  challenge?: true;
  /** Only in Siege: the cards with a price that its run may be offered. These and its weapons are lent if need be. */
  cards?: CardId[];
  /** A custom stage, still packed: the code that unpacks it comes with the editor. */
  packed?: string;
  lang?: Language;
  quality?: QualityName;
  models?: ModelMode;
  debug: boolean;
  /** Each of these was replaced by its default. A `check` that fails comes first, and changes nothing. */
  refused: BadValue[];
}

/** The names that `daily` stands for, or none without it. */
function dailyNames(given: URLSearchParams, now: number): Record<string, string> {
  if (!given.has('daily')) return {};
  const date = v.parse(v.fallback(DAILY_DATE, null), given.getAll('daily').at(-1));
  const { mode, seed, biome } = dailyAt(date ?? now);
  return { mode, seed, biome };
}

/** Reads a link's query. A bad value costs only itself, and names that aren't ours, such as a tracker's, are ignored. */
export function readLink(query: string, now: number = Date.now()): Link {
  if (query.length > LONGEST_LINK)
    return { ...readLink(''), refused: [{ name: 'link', value: '', allowed: `≤ ${LONGEST_LINK} characters` }] };
  const given = new URLSearchParams(query);
  const check = given.get(CHECK_PARAMETER);
  const isWhole = check === null || check === checkOf(given);
  const implied = dailyNames(given, now);
  const named = (): Record<string, string> => ({ ...implied, ...Object.fromEntries(given) });
  const { mode } = named();
  const schema = namesSiege(mode)
    ? v.object({ ...SIEGE_ENTRIES, ...LINK_ENTRIES, cards: v.optional(CARD_LIST) })
    : v.object({ ...campaignEntries(mode), ...LINK_ENTRIES, cards: onlyIn('siege') });
  const refused = (v.safeParse(schema, named()).issues ?? []).map(badValue);
  for (const { name } of refused) given.delete(name);
  const { lang, quality, models, daily: _, cards, ...setup } = v.parse(schema, named());
  if (!isWhole) refused.unshift({ name: CHECK_PARAMETER, value: check, allowed: '' });
  const seeded = 'seed' in named();
  return {
    setup: { ...(cards && { weapons: [FIRST_WEAPON, FIRST_WEAPON] }), ...setupOf(setup) },
    exact: given.has('mode') || seeded,
    ...(given.has('players') && { seated: true }),
    ...(seeded && { challenge: true }),
    ...(cards && { cards }),
    ...(given.has(STAGE_PARAMETER) && { packed: named()[STAGE_PARAMETER] }),
    lang,
    quality,
    models,
    debug: given.has('debug'),
    refused: refused.filter(({ name }, index) => refused.findIndex((other) => other.name === name) === index),
  };
}
