import type { SupplyKind } from '../../content/supplies';
import { seconds } from '../../content/time';
import type { Rulebook } from '../rulebook';
import type { Setup } from '../setup';
import type { Order } from '../siege/orders';
import type { Standing } from '../standing';
import type { Game, Phase } from '../state';

/** Ticks between a leg's hashes. It is part of the stored format. */
export const HASH_EVERY = seconds(10);

/** A run as its setup and all that its players did. It is plain JSON. */
export interface Recording {
  /** That of the mode's rules. */
  edition: number;
  setup: Setup;
  /** What the run had earned under earlier rules, if it began under those. */
  from?: Standing;
  legs: Leg[];
}

/** One stage of a campaign, or a whole siege. A tick in a list is the count of those played before it. */
export interface Leg {
  ticks: number;
  /** Each seat's commands. */
  tracks: string[];
  orders: [tick: number, order: Order][];
  /** Each change to the supplies that couldn't be shown yet. */
  withheld: [tick: number, kinds: readonly SupplyKind[]][];
  hashes: string[];
  end: Ending;
}

/** Where a leg stopped. It can be read without the rules, whichever edition they were. */
export interface Ending {
  hash: string;
  phase: Phase;
  score: number;
  /** Only in Siege. */
  wave?: number;
}

export function endingOf(rules: Rulebook, game: Game): Ending {
  const { hash, phase, score, wave } = rules.summarise(game) as Ending;
  return { hash, phase, score, ...(wave !== undefined && { wave }) };
}

export function lastLeg({ legs }: Recording): Leg {
  return legs.at(-1) as Leg;
}

export function lengthOf({ legs }: Pick<Recording, 'legs'>): number {
  return legs.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** The position at which the stage that the run has come to is first on show. The tick before is its forerunner's last. */
export function lastOpening({ legs }: Recording): number {
  return legs.length > 1 ? lengthOf({ legs: legs.slice(0, -1) }) + 1 : 0;
}

/** The setup of the stage that the run has come to. */
export function lastSetup({ setup, legs }: Recording): Setup {
  return { ...setup, stage: setup.stage + legs.length - 1 };
}
