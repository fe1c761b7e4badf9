/** Clockwise, so that a quarter turn is a step along the list. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** All that one player says in one tick. The direction is in map terms. */
export interface Command {
  direction: Direction | null;
  fire: boolean;
}

export const IDLE: Readonly<Command> = { direction: null, fire: false };
