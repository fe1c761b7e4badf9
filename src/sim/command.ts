import type { SupplyKind } from '../content/supplies';
import type { Order } from './siege/orders';

/** Clockwise, so that a quarter turn is a step along the list. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** All that one player says in one tick. The direction is in map terms. */
export interface Command {
  direction: Direction | null;
  fire: boolean;
  /** The second gun's trigger is held. */
  weapon?: boolean;
  /** Supplies that this player's screen can't show yet. None of them is dealt in this tick. */
  withheld?: readonly SupplyKind[];
  /** In Siege: building, cards and calling a wave. */
  orders?: readonly Order[];
}

export const IDLE: Readonly<Command> = { direction: null, fire: false };
