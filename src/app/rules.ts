import { seatBots } from '../bots';
import { seconds } from '../content/time';
import { createGame } from '../sim/arcade/create';
import type { Command } from '../sim/command';
import type { Setup } from '../sim/setup';
import type { Game } from '../sim/state';
import { step } from '../sim/step';
import { type Summary, summarise } from '../sim/summary';

/** All that the flow needs of a mode. Each is handed only the games that it created. */
export interface Rules<Played extends Game = Game> {
  create(setup: Setup): Played;
  step(game: Played, commands: readonly Command[]): void;
  summarise(game: Played): Summary;
  /** The players of the title's battle. */
  seatBots(game: Played): () => Command[];
  /** Ticks of it that are played unseen, so that it opens on a fight. */
  headStart: number;
}

export const CAMPAIGN_RULES: Rules = {
  create: createGame,
  step,
  summarise,
  seatBots: (game) => seatBots(game, 'skilled'),
  headStart: seconds(11),
};
