import { PLAYER } from '../../content/rules';
import type { Point } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import { distance } from '../../sim/geometry';
import { HUMAN_SEAT } from '../../sim/seats';
import type { Game, Player } from '../../sim/state';
import type { Stance } from '../../sim/weapons/reach';
import { HIT_SPAN } from '../aim';
import { asideOf, leadOf, SLACK } from './lanes';

/** The human's tank, while it is on the field. */
export function humanOf({ players }: Game): Player | null {
  const human = players[HUMAN_SEAT];
  return human?.status === 'active' ? human : null;
}

export function speedOf({ effects }: Player): number {
  return effects.battery > 0 ? PLAYER.boostedSpeed : PLAYER.speed;
}

/** Where the human may set out from in the next `time` seconds, and how fast. */
function whereabouts(game: Game, time: number): [places: readonly Point[], speed: number] {
  const human = game.players[HUMAN_SEAT];
  if (!human || human.status === 'out') return [[], 0];
  if (human.status === 'returning')
    return [human.returnIn <= time * TICKS_PER_SECOND + 1 ? game.stage.starts : [], PLAYER.speed];
  const boost = game.supplies.some(
    (supply) => supply.kind === 'battery' && distance(supply, human) < SUPPLY.magnetRange + 1,
  );
  return [[human], boost ? PLAYER.boostedSpeed : speedOf(human)];
}

/** Whether the human, doing their worst, could be within `radius` of a point in `time` seconds. */
export function couldReach(game: Game, point: Point, radius: number, time: number): boolean {
  const [places, speed] = whereabouts(game, time);
  return places.some((place) => distance(place, point) <= radius + speed * time);
}

export interface Flight extends Stance {
  /** Tiles. */
  length: number;
  /** Tiles a second. */
  speed: number;
  /** Seconds before it leaves, and tiles to either side that it may leave from. */
  lag?: number;
  spread?: number;
}

/** Whether a tank that drives at `speed` from `place` could get into the way of a shell. */
export function intercepts(place: Point, speed: number, flight: Flight): boolean {
  const { length, lag = 0, spread = 0 } = flight;
  const span = HIT_SPAN + SLACK;
  const lead = leadOf(flight, place);
  // A shell is faster than any tank, so the best chance is just before it has passed.
  const flown = Math.max(0, Math.min(length, lead + span));
  const trip = Math.max(0, asideOf(flight, place) - span - spread) + Math.max(0, Math.abs(lead - flown) - span);
  return trip <= speed * (lag + flown / flight.speed + 1 / TICKS_PER_SECOND);
}

/** Whether the human, doing their worst, could get into the way of a shell. */
export function couldIntercept(game: Game, flight: Flight): boolean {
  const [places, speed] = whereabouts(game, (flight.lag ?? 0) + flight.length / flight.speed);
  return places.some((place) => intercepts(place, speed, flight));
}
