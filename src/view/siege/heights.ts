import { Terrain } from '../../content/terrain';
import { type Plot, plotTerrain } from '../../sim/siege/plots';
import type { Siege, Tower } from '../../sim/siege/state';
import { WALL_HEIGHT } from '../models/tiles';

/** Tiles from a tower's foot to about the top of its head. */
export const TOWER_HEIGHT = 1.1;
/** Tiles above the ground at which shots hit a raider. */
export const HULL_HEIGHT = 0.5;
/** Tiles above a surface at which a mark clears its rivets and its uneven bricks. */
export const CLEARANCE = 0.07;

export function footOf({ raised }: Tower): number {
  return raised ? WALL_HEIGHT : 0;
}

/** The height of what a tower would stand on. */
export function floorOf({ field }: Siege, plot: Plot): number {
  const terrain = plotTerrain(field, plot);
  return terrain === Terrain.brick || terrain === Terrain.steel ? WALL_HEIGHT : 0;
}
