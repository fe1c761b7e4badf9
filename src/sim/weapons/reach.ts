import type { Point } from '../../content/stage';
import { stopsShells } from '../../content/terrain';
import { CELLS_PER_TILE, type Field, terrainAt } from '../field';
import { distance, gapTo, HEADINGS } from '../geometry';
import type { Hull } from '../state';
import type { Front } from './front';
import { isTurned } from './hacks';
import type { Foe } from './state';

/** Where a weapon is, and which way it points. */
export type Stance = Pick<Hull, 'x' | 'y' | 'facing'>;

/** The foes that our side shoots at. */
export function hostiles(front: Front): Foe[] {
  return front.foes().filter((foe) => !isTurned(foe));
}

/** Those that a circle touches. */
export function inCircle(front: Front, centre: Point, radius: number): Foe[] {
  return hostiles(front).filter((foe) => distance(centre, foe) <= radius + front.radius(foe));
}

/** Those in a fan before a tank, with no wall between. `arc` is the cosine of half its angle. */
export function inFan(front: Front, tank: Stance, reach: number, arc: number): Foe[] {
  return inCircle(front, tank, reach).filter(
    (foe) => faces(tank, foe, arc, front.radius(foe)) && inSight(front.game.field, tank, foe),
  );
}

/** Those in a straight strip before a tank. */
export function inLane(front: Front, tank: Stance, reach: number, halfWidth: number): Foe[] {
  return hostiles(front).filter(
    (foe) => gapTo(tank, tank.facing, foe, halfWidth + front.radius(foe)) + halfWidth <= reach,
  );
}

/** Whether something of this radius is inside a fan's angle. Its size counts, so that a fan has no gap at its point. */
export function faces(tank: Stance, target: Point, arc: number, radius: number = 0): boolean {
  const { along, across, sign } = HEADINGS[tank.facing];
  const lead = (target[along] - tank[along]) * sign;
  const aside = Math.max(0, Math.abs(target[across] - tank[across]) - radius);
  return lead >= arc * Math.sqrt(lead * lead + aside * aside);
}

export function inSight(field: Field, from: Point, to: Point): boolean {
  const steps = Math.ceil(2 * CELLS_PER_TILE * distance(from, to));
  for (let step = 1; step < steps; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    if (stopsShells(terrainAt(field, point))) return false;
  }
  return true;
}
