import type { Point } from '../../content/stage';
import { spot } from '../events';
import { tileCentreOf } from '../field';
import type { Game, Seat } from '../state';

/** Sets the drum under a point burning. One that already burns keeps its fuse. */
export function lightDrum(game: Game, point: Point, wait: number, seat: Seat | null): void {
  const { x, y } = tileCentreOf(point);
  if (game.fuses.some((fuse) => fuse.x === x && fuse.y === y)) return;
  const fuse = { x, y, wait, seat };
  game.fuses.push(fuse);
  game.events.push({ type: 'drumLit', at: spot(fuse) });
}
