import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CardId } from '../../content/siege/cards';
import type { SiegeStageId, TierName, TowerKind } from '../../content/siege/names';
import type { WeaponId } from '../../content/weapons/names';
import type { Setup } from '../../sim/setup';
import type { News } from '../../sim/siege/news';
import type { Refusal } from '../../sim/siege/orders';
import type { Plot } from '../../sim/siege/plots';
import type { Progress } from '../../sim/siege/progress';
import type { Siege, Tower } from '../../sim/siege/state';
import type { Seat } from '../../sim/state';
import { useGame } from '../desk';
import type { Item, TowerAction } from './tower-actions';

export const SPEEDS: readonly [number, ...number[]] = [1, 2, 4];

export const LESSONS = ['build', 'bend', 'drive', 'call', 'weapon', 'level', 'card'] as const;
export type Lesson = (typeof LESSONS)[number];

export type Ware = { stage: SiegeStageId } | { card: CardId } | { weapon: WeaponId };
/** A card laid over the list of stages, the shop or the Armoury. */
export type Dialog = { buy: Ware } | { tiers: SiegeStageId };

/** What a link asked for and couldn't have. */
export type Lock = StageLock | { weapon: WeaponId };

/** If the stage is `owned`, it is the tier that is locked. */
export interface StageLock {
  stage: SiegeStageId;
  tier: TierName;
  owned: boolean;
}

/** What this run has added to the profile. */
export interface Earnings {
  gold: number;
  medal: boolean;
  /** The run has a weapon or card on loan from a challenge, and so earns nothing. */
  borrowed?: true;
}

export interface Denial {
  reason: Refusal | 'noPicks';
  /** Whose order it was, unless it is one that both share. */
  seat?: Seat;
  /** Tells one attempt from the next. */
  count: number;
}

export type Bulletin = Extract<News, { type: 'bossArrived' | 'medalEarned' }>;

/** What one player is about to build, or is looking at. */
export interface Plan {
  plot: Plot | null;
  /** The tower in hand. */
  kind: TowerKind | null;
  /** It is worked by keys or a gamepad, and the tank stands still meanwhile. */
  keyed: boolean;
  /** Where those are in the plot's menu. Null while they move the cursor. */
  item: Item | null;
  /** A sale waits to be confirmed. */
  selling: boolean;
}

export interface TreasuryDesk {
  progress: ReadonlySignal<Progress>;
  dialog: Signal<Dialog | null>;
  lock: ReadonlySignal<Lock | null>;
  earnings: ReadonlySignal<Earnings>;
  /** What Start would play, while a challenge link decides its weapons and cards. */
  challenge: ReadonlySignal<Setup | null>;
  /** The weapons, of those that are owned, that Start would give each seat. */
  loadout: ReadonlySignal<WeaponId[]>;
  /** Goes back to the player's own weapons and cards. */
  leaveChallenge(): void;
  play(stage: SiegeStageId, tier: TierName): void;
  /** Plays a run again, with the cards and weapons that the player has now. */
  retry(siege: Siege): void;
  buy(ware: Ware): void;
  carry(seat: Seat, weapon: WeaponId): void;
  /** Sounds a refusal. */
  deny(): void;
}

export interface PostDesk {
  speed: ReadonlySignal<number>;
  denial: ReadonlySignal<Denial | null>;
  bulletin: ReadonlySignal<Bulletin | null>;
  call(): void;
  /** Goes on to the next speed. */
  hasten(): void;
  showOffer(): void;
  pick(card: CardId): void;
  showMenu(): void;
}

export interface WorksDesk {
  /** The seat that the mouse works. */
  pointer: ReadonlySignal<Seat>;
  plan(seat: Seat): Plan;
  towerOn(plot: Plot | null): Tower | undefined;
  /** Why the tower in hand can't be built where it is. */
  refusal(seat: Seat): Refusal | null;
  hold(kind: TowerKind): void;
  build(seat: Seat): void;
  act(seat: Seat, action: TowerAction): void;
  drop(seat: Seat): void;
}

export interface TutorDesk {
  lesson: ReadonlySignal<Lesson | null>;
  /** Whether a player has done their part of a lesson that waits for each. */
  hasDone(lesson: Lesson, seat: Seat): boolean;
  skip(): void;
}

/** All that Siege's screens may read and ask for, beside the `Desk`. */
export interface SiegeDesk {
  treasury: TreasuryDesk;
  post: PostDesk;
  works: WorksDesk;
  cursors: { carry(kind: TowerKind): void };
  tutor: TutorDesk;
  /** The URL of the sheet of towers and raiders. */
  portraits: ReadonlySignal<string>;
}

export const SiegeDeskContext = createContext<SiegeDesk | null>(null);

export function useSiegeDesk(): SiegeDesk {
  return useContext(SiegeDeskContext) as SiegeDesk;
}

/** The siege on show. The component renders again only when one of the `watched` figures changes. */
export function useSiege(watched: (siege: Siege) => unknown[] = () => []): Siege {
  useGame((game) => JSON.stringify(watched(game as Siege)));
  return useGame((game) => game as Siege);
}
