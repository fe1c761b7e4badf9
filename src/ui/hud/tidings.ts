import type { ReadonlySignal } from '@preact/signals';
import type { Game } from '../../sim/state';
import type { Find } from './find';
import type { Haul } from './fittings';

/** What has happened in a campaign that its state doesn't keep. Each names its game, and lapses with it. */
export interface Tidings {
  haul: ReadonlySignal<Haul | null>;
  find: ReadonlySignal<Find | null>;
  /** The game, if the last hit on its beacon was by a player's shell. */
  ownGoal: ReadonlySignal<Game | null>;
}
