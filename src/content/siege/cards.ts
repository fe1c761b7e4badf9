import type { EffectName, Element } from './tower-schema';

interface Terms {
  /** What each copy adds. */
  add: number;
  /** Copies that one run may hold. */
  limit: number;
  /** Gold to unlock it. At 0 everyone has it. */
  gold: number;
}

/** Grows one effect, in every tower of its element that has it. */
export interface TowerCard extends Terms {
  element: Element;
  effect: EffectName;
}

/** Fills an offer up. Their limits outlast the commander's levels, so an offer always has three cards. */
export interface KeeperCard extends Terms {
  serves: 'tank' | 'beacon';
  /** What the first copy adds instead, so that a run's first picks are felt. */
  first?: number;
}

export const TOWER_CARDS = {
  'whetted-rims': { element: 'steel', effect: 'bounces', add: 1, limit: 3, gold: 0 },
  'weak-seam': { element: 'steel', effect: 'executeThreshold', add: 0.05, limit: 4, gold: 40 },
  'black-powder': { element: 'fire', effect: 'splashRadius', add: 0.2, limit: 4, gold: 0 },
  'white-heat': { element: 'fire', effect: 'burnDps', add: 24, limit: 5, gold: 0 },
  'pitch-and-tar': { element: 'fire', effect: 'burnDuration', add: 1.5, limit: 3, gold: 30 },
  'bitter-cold': { element: 'cold', effect: 'slowPower', add: 0.06, limit: 4, gold: 50 },
  hoarfrost: { element: 'cold', effect: 'slowDuration', add: 0.6, limit: 3, gold: 0 },
  'bilge-water': { element: 'venom', effect: 'poisonDps', add: 16, limit: 5, gold: 0 },
  verdigris: { element: 'venom', effect: 'poisonWeakness', add: 0.05, limit: 4, gold: 50 },
  'slow-rot': { element: 'venom', effect: 'poisonDuration', add: 1.5, limit: 3, gold: 0 },
  'chain-lightning': { element: 'electricity', effect: 'targets', add: 1, limit: 2, gold: 40 },
  superconductor: { element: 'electricity', effect: 'splitEfficiency', add: 0.25, limit: 4, gold: 60 },
  'burning-glass': { element: 'light', effect: 'auraDamage', add: 0.07, limit: 4, gold: 0 },
  'quick-shutter': { element: 'light', effect: 'auraRate', add: 0.06, limit: 4, gold: 40 },
} as const satisfies Record<string, TowerCard>;

export const KEEPER_CARDS = {
  /** A share of the gun's damage. */
  'heavy-shot': { serves: 'tank', first: 0.2, add: 0.03, limit: 25, gold: 0 },
  /** Ticks off its reload. Whole ones, so that no copy is rounded away. */
  'quick-loader': { serves: 'tank', first: 10, add: 1, limit: 25, gold: 0 },
  /** Tiles of blast. One copy reaches the next scrapper in a column. */
  grapeshot: { serves: 'tank', first: 0.75, add: 0.02, limit: 25, gold: 0 },
  /** A share of the tank's armour. */
  ironclad: { serves: 'tank', add: 0.25, limit: 25, gold: 0 },
  /** Hit points, both in all and at once. */
  'storm-glass': { serves: 'beacon', add: 2, limit: 25, gold: 0 },
  /** Hit points mended every few waves. */
  'lamp-oil': { serves: 'beacon', add: 1, limit: 25, gold: 0 },
} as const satisfies Record<string, KeeperCard>;

export type TowerCardId = keyof typeof TOWER_CARDS;
export type KeeperCardId = keyof typeof KEEPER_CARDS;
export type CardId = TowerCardId | KeeperCardId;
/** Those that cost gold. */
export type SoldCardId = { [Id in TowerCardId]: (typeof TOWER_CARDS)[Id]['gold'] extends 0 ? never : Id }[TowerCardId];

export const CARDS: Record<CardId, TowerCard | KeeperCard> = { ...TOWER_CARDS, ...KEEPER_CARDS };
export const CARD_IDS = Object.keys(CARDS) as CardId[];

/** Copies held of each card. */
export type Hand = Partial<Record<CardId, number>>;

export const OFFER_SIZE = 3;
