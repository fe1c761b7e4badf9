import { leadingTanks } from '../sim/seats';
import type { Game } from '../sim/state';
import type { Subject } from './camera';

const beaconOf = ({ beacon }: Game): Subject => ({ x: beacon.x, y: beacon.y, facing: 'north' });

function isWaiting({ phase, players: [tank], stage: { starts } }: Game): boolean {
  return phase === 'opening' && tank?.x === starts[0]?.x && tank?.y === starts[0]?.y;
}

/** What the camera keeps in view. A `narrow` one would open a stage without the beacon that its banner speaks of. */
export function subjectsOf(game: Game, narrow: boolean): readonly Subject[] {
  if (game.beacon.lamps === 0) return [beaconOf(game)];
  const tanks = leadingTanks(game);
  return narrow && isWaiting(game) ? [...tanks, beaconOf(game)] : tanks;
}
