import * as v from 'valibot';
import { TOWER_KINDS } from './names';

export const ELEMENTS = ['steel', 'fire', 'cold', 'venom', 'electricity', 'light'] as const;
export type Element = (typeof ELEMENTS)[number];

export const ATTACKS = ['shot', 'lob', 'pulse', 'jet', 'disc', 'arc', 'beam'] as const;
export type Attack = (typeof ATTACKS)[number];

const positive = v.pipe(v.number(), v.gtValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const count = v.pipe(v.number(), v.integer(), v.minValue(1));

/** All that a level may change. */
const LEVEL_BLOCK = v.strictObject({
  /** Hit points a shot. */
  damage: positive,
  /** Tiles, between centres. */
  range: positive,
  /** Seconds between shots. */
  interval: positive,
});

const TOWER = v.strictObject({
  element: v.picklist(ELEMENTS),
  attack: v.picklist(ATTACKS),
  /** Scrap. */
  price: count,
  level1: LEVEL_BLOCK,
  level100: LEVEL_BLOCK,
});

/** The same at every level: only cards grow these. */
const EFFECTS = v.partial(
  v.strictObject({
    /** Tiles. */
    splashRadius: positive,
    /** The share of its speed that a raider loses. */
    slowPower: share,
    /** Seconds. */
    slowDuration: positive,
    /** Hit points a second. Nothing repairs a raider while it burns. */
    burnDps: positive,
    /** Seconds. */
    burnDuration: positive,
    /** Hit points a second, through plate and shield. */
    poisonDps: positive,
    /** The share more that a poisoned raider takes from every hit but a poisoner's. */
    poisonWeakness: share,
    /** Seconds. */
    poisonDuration: positive,
    /** Raiders that a disc goes on to after the first. */
    bounces: count,
    /** Raiders that one shot is split among. */
    targets: count,
    /** At 0 they share the damage evenly, and at 1 each takes all of it. */
    splitEfficiency: share,
    /** A hit destroys a raider that it leaves under this share of its hit points, unless it is a boss. */
    executeThreshold: share,
    /** Factors on the damage and the fire rate of other towers in range. */
    auraDamage: positive,
    auraRate: positive,
  }),
);

export const TOWERS_SCHEMA = v.strictObject(v.entriesFromList(TOWER_KINDS, TOWER));
export const EFFECTS_SCHEMA = v.strictObject(v.entriesFromList(TOWER_KINDS, EFFECTS));

export type LevelBlock = v.InferOutput<typeof LEVEL_BLOCK>;
export type TowerEffects = v.InferOutput<typeof EFFECTS>;
export type EffectName = keyof TowerEffects;
