import { Terrain } from '../../content/terrain';
import { overlap } from '../../sim/geometry';
import { PLOT_SIZE, type Plot, plotAt, plotTerrain } from '../../sim/siege/plots';
import type { Raider, Siege, Tower } from '../../sim/siege/state';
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

/** Tiles ahead at which a climber starts up a wall. */
const CLIMBER_REACH = 0.6;

/** The top of the tower or wall that a climbing raider is on, or about to mount. */
export function heightUnder(siege: Siege, raider: Raider): number {
  const { x, y, heading } = raider;
  const ahead = { x: x + CLIMBER_REACH * heading.x, y: y + CLIMBER_REACH * heading.y };
  let height = floorOf(siege, plotAt(raider));
  if (plotAt(ahead) === raider.to) height = Math.max(height, floorOf(siege, raider.to));
  for (const tower of siege.towers)
    if (overlap(tower, raider, PLOT_SIZE / 2 + 0.1)) height = Math.max(height, footOf(tower) + TOWER_HEIGHT);
  return height;
}
