import { createGame, nextStage, restoreGame, standingOf } from './arcade/create';
import type { Command } from './command';
import type { Setup } from './setup';
import type { Order, Refusal } from './siege/orders';
import type { Standing } from './standing';
import type { Game } from './state';
import { step } from './step';
import { type Summary, summarise } from './summary';

/** One mode's rules, for whatever plays, records or replays any mode. Each is handed only the games that it created. */
export interface Rulebook<Played extends Game = Game> {
  create(setup: Setup): Played;
  step(game: Played, commands: readonly Command[]): void;
  /** Between two ticks. */
  order(game: Played, order: Order): Refusal | null;
  /** The stage that follows a won one. Null if the run ends with this one. */
  next(game: Played): Played | null;
  summarise(game: Played): Summary;
  standingOf(game: Played): Standing;
  /** The start of a stage, or the time before a wave, with what was earned. */
  restore(setup: Setup, standing: Standing): Played;
}

export const CAMPAIGN_RULEBOOK: Rulebook = {
  create: createGame,
  step,
  order: () => 'over',
  next: (game) => (leadsOn(game) ? nextStage(game) : null),
  summarise,
  standingOf,
  restore: restoreGame,
};

/** Whether another stage follows this one. */
export function leadsOn({ phase, setup }: Game): boolean {
  return phase === 'won' && setup.mode !== 'siege' && !setup.custom;
}
