import { WAYS, type Way } from '../content/keys';
import type { Direction } from '../sim/command';
import { turned } from '../sim/geometry';

/** The map direction nearest to a way on screen, for a camera turned `yaw` radians anticlockwise from north. */
export function bearing(way: Way, yaw: number): Direction {
  return turned('north', WAYS.indexOf(way) - quartersOf(yaw));
}

export function quartersOf(yaw: number): number {
  return Math.round(yaw / (Math.PI / 2));
}
