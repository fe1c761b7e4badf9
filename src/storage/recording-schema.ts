import * as v from 'valibot';
import { LAST_STAGE, LONGEST_SEED } from '../content/choices';
import { SIEGE_STAGE_IDS, TARGETINGS, TIER_NAMES, TOWER_KINDS } from '../content/siege/names';
import { BIOMES } from '../content/stage';
import { SUPPLY_KINDS } from '../content/supplies';
import { WEAPON_IDS } from '../content/weapons/names';
import { HASH_EVERY, type Recording } from '../sim/replay/recording';
import { ticksIn } from '../sim/replay/track';
import { MODES } from '../sim/setup';
import type { Standing } from '../sim/standing';
import { CUSTOM_STAGE } from './custom-stage';

/** Far above what any rules allow, and low enough that nothing sized by them is slow. */
const MOST = { pieces: 1000, waves: 10_000 };

const upTo = (most: number, least: number = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
const COUNT = upTo(Number.MAX_SAFE_INTEGER);
const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
const WEAPON = v.picklist(WEAPON_IDS);
/** Any name will do: the rules refuse a card that they don't offer. */
const CARDS = v.pipe(v.array(v.string()), v.maxLength(MOST.pieces));

const SETUP = v.pipe(
  v.object({
    mode: v.picklist(MODES),
    // A run may play on beyond the last stage that can be named.
    stage: upTo(2 * LAST_STAGE, 1),
    seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
    biome: v.picklist(BIOMES),
    players: v.picklist([1, 2]),
    tier: v.optional(v.picklist(TIER_NAMES)),
    unlocked: v.optional(CARDS),
    weapons: v.optional(v.pipe(v.array(WEAPON), v.maxLength(2))),
    arsenal: v.optional(v.boolean()),
    partner: v.optional(v.literal(true)),
    custom: v.optional(CUSTOM_STAGE),
  }),
  v.check(({ mode, stage }) => mode !== 'siege' || stage <= SIEGE_STAGE_IDS.length),
);

export const STANDING: v.GenericSchema<Standing> = v.object({
  score: COUNT,
  lives: upTo(MOST.pieces),
  keepers: v.array(v.object({ out: v.boolean(), cogs: COUNT, hits: upTo(MOST.pieces, 1), weapon: v.nullable(WEAPON) })),
  siege: v.optional(
    v.object({
      cleared: upTo(MOST.waves),
      health: AMOUNT,
      scrap: AMOUNT,
      level: upTo(MOST.pieces, 1),
      experience: AMOUNT,
      picks: upTo(MOST.pieces),
      cards: CARDS,
      towers: v.pipe(
        v.array(
          v.object({
            kind: v.picklist(TOWER_KINDS),
            plot: COUNT,
            level: upTo(MOST.pieces, 1),
            targeting: v.picklist(TARGETINGS),
            spent: AMOUNT,
          }),
        ),
        v.maxLength(MOST.pieces),
      ),
    }),
  ),
});

const ORDER = v.variant('type', [
  v.object({ type: v.literal('build'), plot: COUNT, kind: v.picklist(TOWER_KINDS) }),
  v.object({ type: v.literal('level'), plot: COUNT, levels: COUNT }),
  v.object({ type: v.literal('target'), plot: COUNT, targeting: v.picklist(TARGETINGS) }),
  v.object({ type: v.literal('sell'), plot: COUNT }),
  v.object({ type: v.literal('pick'), card: v.string() }),
  v.object({ type: v.literal('call') }),
]);

const LEG = v.pipe(
  v.object({
    ticks: COUNT,
    tracks: v.array(v.string()),
    orders: v.array(v.strictTuple([COUNT, ORDER])),
    withheld: v.array(v.strictTuple([COUNT, v.pipe(v.array(v.picklist(SUPPLY_KINDS)), v.maxLength(MOST.pieces))])),
    hashes: v.array(HASH),
    end: v.object({
      hash: HASH,
      phase: v.picklist(['opening', 'playing', 'won', 'lost']),
      score: COUNT,
      wave: v.optional(COUNT),
    }),
  }),
  v.forward(
    v.check(({ ticks, tracks }) => tracks.every((track) => ticksIn(track) === ticks)),
    ['tracks'],
  ),
  v.forward(
    v.check(({ ticks, hashes }) => hashes.length === Math.floor(ticks / HASH_EVERY)),
    ['hashes'],
  ),
);

/** Whatever passes can be handed to a playback, which finds out whether it is the game that it claims to be. */
export const RECORDING = v.pipe(
  v.object({
    edition: upTo(Number.MAX_SAFE_INTEGER, 1),
    setup: SETUP,
    from: v.optional(STANDING),
    legs: v.pipe(v.array(LEG), v.nonEmpty()),
  }),
  v.forward(
    v.check(({ setup, legs }) => legs.every(({ tracks }) => tracks.length === setup.players)),
    ['legs'],
  ),
) as v.GenericSchema<unknown, Recording>;
