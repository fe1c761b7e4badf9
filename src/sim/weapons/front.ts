import type { Point } from '../../content/stage';
import type { Direction } from '../command';
import type { Seat } from '../state';
import type { Armed, Foe } from './state';

/** A game as its weapons see it. Siege and the campaign each give one, so that a weapon's rules are written once. */
export interface Front<Own extends Foe = Foe> {
  game: Armed;
  /** Those that are alive, in a new list: harm may change the game's own. */
  foes(): Own[];
  /** Tiles. */
  radius(foe: Own): number;
  isBoss(foe: Own): boolean;
  /** The share of a knock or a stun that it takes. */
  gives(foe: Own): number;
  /** A blow, in shells of the tank's own gun. */
  hurt(foe: Own, power: number, seat: Seat): void;
  /** Harm from within, which no shield stops. */
  gnaw(foe: Own, power: number, seat: Seat): void;
  /** Moves it as far as there is room. */
  shove(foe: Own, direction: Direction, tiles: number): void;
  /** Whether brick in this cell must stay. */
  spares(cell: Point): boolean;
}
