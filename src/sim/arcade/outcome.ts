import { spot } from '../events';
import type { Game } from '../state';
import { ceaseFire } from '../weapons/mount';
import { enemiesLeft } from './arrivals';

/** Ends the stage. A loss outweighs a win in the same tick. */
export function judge(game: Game): void {
  if (game.beacon.lamps === 0 || game.players.every((player) => player.status === 'out')) game.phase = 'lost';
  else if (enemiesLeft(game) === 0) game.phase = 'won';
  else return;
  game.shells.length = 0;
  if (game.arsenal) ceaseFire(game.arsenal);
  game.events.push({ type: game.phase, at: spot(game.beacon) });
}
