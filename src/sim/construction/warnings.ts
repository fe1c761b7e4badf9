import type { CustomStage } from '../../content/custom-stage';
import type { Point } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { covers, createField, insideField } from '../field';
import { overlap } from '../geometry';
import { nodeCosts, reaches, routeCosts, type Toll, throughBrick, UNREACHABLE } from '../routes';
import { beaconOf } from '../stages/places';
import { PIECE_SIZE } from './footprint';

export interface Warning {
  /** `buried` stands in something solid, `crowded` on another place, and `sealed` has no way to the others. */
  kind: 'buried' | 'crowded' | 'sealed';
  of: 'gate' | 'start' | 'beacon';
  /** Which gate or player, from 1. */
  number: number;
  at: Point;
}

/** Any gun clears brick and drums, so only steel and water seal. */
const byForce: Toll = (terrain) => (terrain === Terrain.drum ? 1 : throughBrick(terrain));

/** Where a hull stands when it touches a side of the beacon. */
function besides({ x, y }: Point): Point[] {
  return [-1, 0, 1].flatMap((along) =>
    [-PIECE_SIZE, PIECE_SIZE].flatMap((out) => [
      { x: x + along, y: y + out },
      { x: x + out, y: y + along },
    ]),
  );
}

/** What may keep a stage from being played out. None of it stops a stage from being saved, shared or tried. */
export function warningsOf(stage: CustomStage): Warning[] {
  const field = createField(stage.rows);
  const costs = nodeCosts(field, byForce);
  const places = [
    ...stage.gates.map((at, index) => ({ of: 'gate' as const, number: index + 1, at })),
    ...stage.starts.map((at, index) => ({ of: 'start' as const, number: index + 1, at })),
  ];
  // Of the parts that the field is cut into, the largest that holds a place counts as the outside.
  const area = (totals: Uint16Array): number => totals.filter((total) => total !== UNREACHABLE).length;
  const outside = places
    .map(({ at }) => routeCosts(costs, [at]))
    .reduce((largest, part) => (area(part) > area(largest) ? part : largest));

  const warnings = places.flatMap((place, index): Warning[] => {
    if (covers(field, place.at, 1, stopsHulls)) return [{ kind: 'buried', ...place }];
    if (places.slice(0, index).some(({ at }) => overlap(at, place.at, PIECE_SIZE)))
      return [{ kind: 'crowded', ...place }];
    return reaches(outside, place.at) ? [] : [{ kind: 'sealed', ...place }];
  });
  const beacon = beaconOf(stage);
  if (!besides(beacon).some((at) => insideField(at) && reaches(outside, at)))
    warnings.push({ kind: 'sealed', of: 'beacon', number: 1, at: beacon });
  return warnings;
}
