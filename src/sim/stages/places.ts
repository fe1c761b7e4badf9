import type { Point, Stage } from '../../content/stage';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import type { Direction } from '../command';
import { insideField } from '../field';
import { directionOf } from '../geometry';

/** The centre of the 2×2 beacon. */
export function beaconOf({ rows }: Pick<Stage, 'rows'>): Point {
  const index = rows.join('').indexOf(Terrain.beacon);
  return { x: (index % FIELD_SIZE) + 1, y: Math.floor(index / FIELD_SIZE) + 1 };
}

/** The centres of the field's tiles that lie `depth` tiles out from the beacon. Depth 1 is its wall. */
export function ringAround(beacon: Point, depth: number = 1): Point[] {
  const reach = depth + 0.5;
  const tiles: Point[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      if (Math.max(Math.abs(x), Math.abs(y)) === reach) tiles.push({ x: beacon.x + x, y: beacon.y + y });
    }
  }
  return tiles.filter(insideField);
}

/** The way that a hull faces when it appears: towards the middle of the field. */
export function facingInward({ x, y }: Point): Direction {
  const east = FIELD_SIZE / 2 - x;
  const south = FIELD_SIZE / 2 - y;
  return Math.abs(east) > Math.abs(south) ? directionOf('x', east) : directionOf('y', south);
}
