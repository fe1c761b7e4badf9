import * as v from 'valibot';
import {
  LANGUAGES,
  type Language,
  MODEL_MODES,
  type ModelMode,
  QUALITY_NAMES,
  type QualityName,
} from '../content/choices';
import type { Setup } from '../sim/setup';
import { type BadValue, badValue, campaignEntries, namesSiege, oneOf, SIEGE_ENTRIES, setupOf } from './setup-schema';

const DISPLAY_ENTRIES = {
  lang: v.optional(oneOf(LANGUAGES)),
  quality: v.optional(oneOf(QUALITY_NAMES)),
  models: v.optional(oneOf(MODEL_MODES)),
};

export interface Link {
  setup: Setup;
  /** Whether the link names a mode or a seed, and so means one particular game. */
  exact: boolean;
  lang?: Language;
  quality?: QualityName;
  models?: ModelMode;
  debug: boolean;
  /** Each of these was replaced by its default. */
  refused: BadValue[];
}

/** Reads a link's query. A bad value costs only itself, and names that aren't ours, such as a tracker's, are ignored. */
export function readLink(query: string): Link {
  const given = new URLSearchParams(query);
  const { mode } = Object.fromEntries(given);
  const schema = namesSiege(mode)
    ? v.object({ ...SIEGE_ENTRIES, ...DISPLAY_ENTRIES })
    : v.object({ ...campaignEntries(mode), ...DISPLAY_ENTRIES });
  const refused = (v.safeParse(schema, Object.fromEntries(given)).issues ?? []).map(badValue);
  for (const { name } of refused) given.delete(name);
  const { lang, quality, models, ...setup } = v.parse(schema, Object.fromEntries(given));
  return {
    setup: setupOf(setup),
    exact: given.has('mode') || given.has('seed'),
    lang,
    quality,
    models,
    debug: given.has('debug'),
    refused: refused.filter(({ name }, index) => refused.findIndex((other) => other.name === name) === index),
  };
}
