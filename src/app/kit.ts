import type { ReadonlySignal } from '@preact/signals';
import type { Shortcut } from '../input/bindings';
import type { Pointing } from '../input/pointer';
import type { Press } from '../input/presses';
import type { Command } from '../sim/command';
import type { Setup } from '../sim/setup';
import type { Order, Refusal } from '../sim/siege/orders';
import type { Game, Seat } from '../sim/state';
import type { Face } from '../ui/desk';
import type { Rules } from './rules';

/** All that one mode brings. Nothing else in the app asks which mode is on. */
export interface Kit<Played extends Game = Game> {
  rules: Rules<Played>;
  face: Face;
  /** The setup to play for one that was chosen. Null if it is locked, and the player has then been shown why. */
  admit(setup: Setup): Setup | null;
  /** What the title offers once a game is left. */
  after(game: Played): Partial<Setup>;
  best(): number;
  /** Called after each tick or order of a game that people play. */
  witness(game: Played): void;

  /** Sounds what only this mode has, after each tick or order, in a replay too. */
  hear?(game: Played): void;
  /** The camera that it opens with. Without one, the player's last choice holds. */
  camera?: 'tactical';
  speed?: ReadonlySignal<number>;
  pointing?: Pointing;
  /** Has the first go at each press, and says whether it used it. */
  take?(press: Press, seat: Seat | null): boolean;
  /** The browser's Back in a pause, on a result and in the editor. It says whether it closed anything. */
  stepBack?(): boolean;
  shortcuts?: Partial<Record<Shortcut, () => void>>;
  /** The bot's command for the second seat. A campaign has it once it has been fetched. */
  partner?(game: Played): Command;
  /** Whether a player's hands are on something other than the tank. */
  busy?(seat: Seat): boolean;
  order?(order: Order): Refusal | null;
}
