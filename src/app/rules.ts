import { seatBots } from '../bots';
import { seconds } from '../content/time';

import type { Command } from '../sim/command';
import { CAMPAIGN_RULEBOOK, type Rulebook } from '../sim/rulebook';
import type { Game } from '../sim/state';

/** All that the flow needs of a mode. */
export interface Rules<Played extends Game = Game> extends Rulebook<Played> {
  /** The players of the title's battle. */
  seatBots(game: Played): () => Command[];
  /** Ticks of it that are played unseen, so that it opens on a fight. */
  headStart: number;
}

export const CAMPAIGN_RULES: Rules = {
  ...CAMPAIGN_RULEBOOK,
  seatBots: (game) => seatBots(game, 'skilled'),
  headStart: seconds(11),
};
