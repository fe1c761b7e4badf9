import { CARDS, type CardId } from '../../content/siege/cards';
import { type SiegeStageId, TIER_NAMES, type TierName } from '../../content/siege/names';
import { GOLD_A_WAVE, TIERS } from '../../content/siege/rules';
import { SIEGE_STAGES } from '../../content/siege/stages';
import { FIRST_WEAPON, type WeaponId } from '../../content/weapons/names';
import { WEAPONS } from '../../content/weapons/weapons';
import type { Seat } from '../state';

export interface StageRecord {
  /** Medals come in the order of the tiers, so a count from 0 to 4 says which. */
  medals: number;
  /** The highest wave that was cleared. */
  highestWave: number;
}

/** What is kept between runs. Nothing here changes it in place. */
export interface Progress {
  gold: number;
  /** A stage has a record once it is bought or, if it is free, played. */
  stages: Partial<Record<SiegeStageId, StageRecord>>;
  /** Those that were bought. */
  cards: readonly string[];
  weapons: readonly WeaponId[];
  /** The weapon that each seat takes into a run. */
  carried: readonly [WeaponId, WeaponId];
}

const UNPLAYED: StageRecord = { medals: 0, highestWave: 0 };

export function recordOf({ stages }: Progress, stage: SiegeStageId): StageRecord {
  return stages[stage] ?? UNPLAYED;
}

export function ownsStage({ stages }: Progress, stage: SiegeStageId): boolean {
  return SIEGE_STAGES[stage].price === 0 || stage in stages;
}

export function ownsCard({ cards }: Progress, card: CardId): boolean {
  return CARDS[card].gold === 0 || cards.includes(card);
}

export function ownsWeapon({ weapons }: Progress, weapon: WeaponId): boolean {
  return WEAPONS[weapon].gold === 0 || weapons.includes(weapon);
}

export function hasMedal(progress: Progress, stage: SiegeStageId, tier: TierName): boolean {
  return recordOf(progress, stage).medals > TIER_NAMES.indexOf(tier);
}

export function mayPlay(progress: Progress, stage: SiegeStageId, tier: TierName): boolean {
  return ownsStage(progress, stage) && recordOf(progress, stage).medals >= TIER_NAMES.indexOf(tier);
}

/** Null if it is owned already, or costs too much. */
export function buyStage(progress: Progress, stage: SiegeStageId): Progress | null {
  const gold = progress.gold - SIEGE_STAGES[stage].price;
  if (gold < 0 || ownsStage(progress, stage)) return null;
  return { ...progress, gold, stages: { ...progress.stages, [stage]: UNPLAYED } };
}

export function buyCard(progress: Progress, card: CardId): Progress | null {
  const gold = progress.gold - CARDS[card].gold;
  return gold < 0 || ownsCard(progress, card) ? null : { ...progress, gold, cards: [...progress.cards, card] };
}

export function buyWeapon(progress: Progress, weapon: WeaponId): Progress | null {
  const gold = progress.gold - WEAPONS[weapon].gold;
  if (gold < 0 || ownsWeapon(progress, weapon)) return null;
  return { ...progress, gold, weapons: [...progress.weapons, weapon] };
}

/** Null if it is locked. Both seats may carry the same one. */
export function carryWeapon(progress: Progress, seat: Seat, weapon: WeaponId): Progress | null {
  const [first, second] = progress.carried;
  if (!ownsWeapon(progress, weapon)) return null;
  return { ...progress, carried: seat === 0 ? [weapon, second] : [first, weapon] };
}

/** Each seat's weapon: the one `named` for it, or else the one that it carries, but never one that is locked. */
export function loadoutOf(progress: Progress, named: readonly WeaponId[] = []): WeaponId[] {
  return progress.carried.map(
    (carried, seat) => [named[seat], carried].find((weapon) => weapon && ownsWeapon(progress, weapon)) ?? FIRST_WEAPON,
  );
}

/** Credits the waves that a run has cleared beyond the `credited` first, and its medal if that is new. */
export function credit(
  progress: Progress,
  { stageId, tier, cleared }: { stageId: SiegeStageId; tier: TierName; cleared: number },
  credited: number,
): Progress {
  const { medals, highestWave } = recordOf(progress, stageId);
  const earns = cleared >= TIERS[tier].waves && !hasMedal(progress, stageId, tier);
  const record = { medals: earns ? TIER_NAMES.indexOf(tier) + 1 : medals, highestWave: Math.max(highestWave, cleared) };
  return {
    ...progress,
    gold: progress.gold + (cleared - credited) * GOLD_A_WAVE + (earns ? TIERS[tier].prize : 0),
    stages: { ...progress.stages, [stageId]: record },
  };
}

/** Entries that the ledger remembers: far more than the logbook can hold unfinished runs. */
const LEDGER_LENGTH = 100;

/** The ledger's key for the prize of a run that won a medal, and can go on after it. */
export const prizeKey = (run: string): string => `${run} prize`;

/** The same, but a run that is continued twice, or from an older save, is paid for each wave once. */
export function creditOnce<Paid extends Progress & { paid: Record<string, number> }>(
  progress: Paid,
  run: string,
  reached: { stageId: SiegeStageId; tier: TierName; cleared: number },
  credited: number,
): Paid {
  const { [run]: paid = 0, ...others } = progress.paid;
  if (paid >= reached.cleared) return progress;
  const after = credit(progress, reached, Math.max(paid, credited));
  const { endless, prize } = TIERS[reached.tier];
  const awarded = recordOf(after, reached.stageId).medals > recordOf(progress, reached.stageId).medals;
  const ledger = [...Object.entries(others), [run, reached.cleared]];
  if (endless && awarded) ledger.push([prizeKey(run), prize]);
  return { ...progress, ...after, paid: Object.fromEntries(ledger.slice(-LEDGER_LENGTH)) };
}
