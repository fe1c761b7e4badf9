import { SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { stopsShells, Terrain } from '../../content/terrain';
import type { WeaponId } from '../../content/weapons/names';
import { KNACKS, WEAPONS } from '../../content/weapons/weapons';
import { type Field, sweep, type TerrainTest } from '../field';
import { ahead } from '../geometry';
import type { Front } from './front';
import { inCircle, inFan, inLane, type Stance } from './reach';
import type { Foe } from './state';

/** Half the width of the line along which a weapon is stopped by walls. */
const HAIR = 0.01;

const stopsWipes: TerrainTest = (terrain) => terrain === Terrain.steel || terrain === Terrain.beacon;

/** Tiles that a weapon reaches from here. A wall cuts a straight one short. */
export function reachOf(field: Field, tank: Stance, weapon: WeaponId): number {
  const { reach } = WEAPONS[weapon];
  if (weapon === 'debug_hammer' || 'arc' in KNACKS[weapon]) return reach;
  const stops = weapon === 'formatter_9000' ? stopsWipes : stopsShells;
  return Math.min(reach, HAIR + sweep(field, tank, HAIR, tank.facing, reach, stops));
}

export function slamCentre(tank: Stance): Point {
  return ahead(tank, tank.facing, WEAPONS.debug_hammer.reach - KNACKS.debug_hammer.radius);
}

/** Those that a stroke, a cone or a beam would touch now, or that stand in a shot's line. */
export function covered(front: Front, tank: Stance, weapon: WeaponId): Foe[] {
  const knack = KNACKS[weapon];
  const reach = reachOf(front.game.field, tank, weapon);
  if (weapon === 'debug_hammer') return inCircle(front, slamCentre(tank), KNACKS.debug_hammer.radius);
  if ('arc' in knack) return inFan(front, tank, reach, knack.arc);
  return inLane(front, tank, reach, 'halfWidth' in knack ? knack.halfWidth : SHELL_HALF_WIDTH);
}
