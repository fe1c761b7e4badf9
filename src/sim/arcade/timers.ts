import { WAVE } from '../../content/rules';
import { spot } from '../events';
import type { Game } from '../state';

/** Moves the clock on: the opening, and the effects that belong to the whole field. */
export function countDown(game: Game): void {
  if (game.tick === 0) game.events.push({ type: 'opened', at: spot(game.beacon) });
  game.tick++;
  if (game.tick === WAVE.opening) game.phase = 'playing';
  if (game.effects.bell > 0) game.effects.bell--;
}
