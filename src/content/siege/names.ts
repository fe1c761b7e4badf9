/** What links, the profile and replays may name. It is the only part of Siege that loads before Siege is chosen. */

/** In the order in which they are offered. */
export const SIEGE_STAGE_IDS = ['meadow', 'saltmarsh', 'floe', 'sirocco', 'foundry', 'citadel'] as const;
export type SiegeStageId = (typeof SIEGE_STAGE_IDS)[number];

/** Each needs the medal of the one before it. */
export const TIER_NAMES = ['bronze', 'silver', 'gold', 'endless'] as const;
export type TierName = (typeof TIER_NAMES)[number];

export const TOWER_KINDS = [
  'cannon',
  'mortar',
  'frost',
  'flame',
  'dart',
  'ricochet',
  'tesla',
  'sniper',
  'beacon',
] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export const TARGETINGS = ['first', 'last', 'strongest', 'nearest'] as const;
export type Targeting = (typeof TARGETINGS)[number];

export const TROOP_KINDS = [
  'scrapper',
  'skitter',
  'lancer',
  'anvil',
  'mite',
  'tinker',
  'parasol',
  'ferry',
  'lodestone',
] as const;
export type TroopKind = (typeof TROOP_KINDS)[number];

export const BOSS_KINDS = ['juggernaut', 'hatchery', 'douser', 'bombard'] as const;
export type BossKind = (typeof BOSS_KINDS)[number];

/** A raider is any Snuffer in a siege. */
export const RAIDER_KINDS = [...TROOP_KINDS, ...BOSS_KINDS] as const;
export type RaiderKind = (typeof RAIDER_KINDS)[number];
