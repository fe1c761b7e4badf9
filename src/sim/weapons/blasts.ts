import { DRUM } from '../../content/rules';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { lightDrum } from '../arcade/fuses';
import { breakCells } from '../arcade/walls';
import { cellsUnder, terrainAt, tileCentreOf } from '../field';
import { distance } from '../geometry';
import type { Seat } from '../state';
import type { Front } from './front';
import { inCircle } from './reach';

/** Whole tiles, or a rim would leave slivers for hulls to snag on. */
export function cellsInCircle(centre: Point, radius: number): Point[] {
  return cellsUnder(centre, radius + 1).filter((cell) => distance(tileCentreOf(cell), centre) <= radius);
}

export function lightDrums({ game }: Front, cells: readonly Point[], seat: Seat): void {
  for (const cell of cells) if (terrainAt(game.field, cell) === Terrain.drum) lightDrum(game, cell, DRUM.fuse, seat);
}

export function smashBricks(front: Front, cells: readonly Point[], at: Point): void {
  const loose = cells.filter((cell) => !front.spares(cell));
  breakCells(front.game, loose, 'brick', at);
}

/** It goes over walls and leaves them standing. No weapon hurts a keeper or the beacon. */
export function blast(front: Front, centre: Point, radius: number, power: number, seat: Seat): void {
  for (const foe of inCircle(front, centre, radius)) front.hurt(foe, power, seat);
  lightDrums(front, cellsInCircle(centre, radius), seat);
}
