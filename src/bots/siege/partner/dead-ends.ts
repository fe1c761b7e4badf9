import type { Point } from '../../../content/stage';
import { DIRECTIONS } from '../../../sim/command';
import { ahead } from '../../../sim/geometry';
import { BLOCKED, nodeAt } from '../../../sim/routes';
import { PLOTS, plotCentre } from '../../../sim/siege/plots';

function exitsOf(streets: Uint8Array, from: Point): Point[] {
  return DIRECTIONS.map((side) => ahead(from, side, 1)).filter((to) => (streets[nodeAt(to)] ?? BLOCKED) !== BLOCKED);
}

/** The route nodes from some places up to the next forks. A tank on one can only go on or back. */
export function lanesTo(streets: Uint8Array, ends: readonly Point[]): Set<number> {
  const nodes = new Set(ends.map(nodeAt));
  const places = [...ends];
  for (const place of places) {
    for (const next of exitsOf(streets, place)) {
      if (nodes.has(nodeAt(next)) || exitsOf(streets, next).length > 2) continue;
      nodes.add(nodeAt(next));
      places.push(next);
    }
  }
  return nodes;
}

/** The route nodes on which a tank that another drives at has nowhere to turn off. */
export function deadEnds(streets: Uint8Array): Set<number> {
  const ends = PLOTS.map(plotCentre).filter((at) => streets[nodeAt(at)] !== BLOCKED && exitsOf(streets, at).length < 2);
  return lanesTo(streets, ends);
}
