import type { Point } from '../content/stage';
import { FIELD_SIZE, Terrain } from '../content/terrain';
import type { Direction } from './command';
import { HEADINGS, TOUCH } from './geometry';

/** Cells along a tile's side: brick breaks half a tile at a time. */
export const CELLS_PER_TILE = 2;
export const CELLS = FIELD_SIZE * CELLS_PER_TILE;

export interface Field {
  /** Row by row, north first. */
  cells: Terrain[];
  /** Counts changes, so that what is derived from the cells knows when it is stale. */
  revision: number;
}

export type TerrainTest = (terrain: Terrain) => boolean;

export function createField(rows: readonly string[]): Field {
  const cells = Array.from({ length: CELLS * CELLS }, (_, index) => {
    const { x, y } = cellCentre(index % CELLS, Math.floor(index / CELLS));
    return rows[Math.floor(y)]?.[Math.floor(x)] as Terrain;
  });
  return { cells, revision: 0 };
}

export function cellCentre(column: number, row: number): Point {
  return { x: (column + 0.5) / CELLS_PER_TILE, y: (row + 0.5) / CELLS_PER_TILE };
}

export function insideField(point: Point): boolean {
  return point.x >= 0 && point.y >= 0 && point.x < FIELD_SIZE && point.y < FIELD_SIZE;
}

/** Beyond the edge all is steel, which keeps hulls and shells inside with no rule of its own. */
export function cellAt(field: Field, column: number, row: number): Terrain {
  if (column < 0 || row < 0 || column >= CELLS || row >= CELLS) return Terrain.steel;
  return field.cells[row * CELLS + column] as Terrain;
}

export function terrainAt(field: Field, point: Point): Terrain {
  return cellAt(field, Math.floor(point.x * CELLS_PER_TILE), Math.floor(point.y * CELLS_PER_TILE));
}

/** Sets the cell under a point inside the field. */
export function setCell(field: Field, point: Point, terrain: Terrain): void {
  field.cells[Math.floor(point.y * CELLS_PER_TILE) * CELLS + Math.floor(point.x * CELLS_PER_TILE)] = terrain;
  field.revision++;
}

export function setTile(field: Field, tileCentre: Point, terrain: Terrain): void {
  for (const cell of cellsUnder(tileCentre, 0.5)) setCell(field, cell, terrain);
}

export function tileCentreOf(point: Point): Point {
  return { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
}

const firstCell = (edge: number): number => Math.floor((edge + TOUCH) * CELLS_PER_TILE);
const lastCell = (edge: number): number => Math.floor((edge - TOUCH) * CELLS_PER_TILE);

/** The centres of the field's cells that a box covers. */
export function cellsUnder(centre: Point, halfX: number, halfY: number = halfX): Point[] {
  const cells: Point[] = [];
  for (let row = firstCell(centre.y - halfY); row <= lastCell(centre.y + halfY); row++) {
    for (let column = firstCell(centre.x - halfX); column <= lastCell(centre.x + halfX); column++) {
      cells.push(cellCentre(column, row));
    }
  }
  return cells.filter(insideField);
}

/** The share of the field's cells under a box that are of one terrain. */
export function shareUnder(field: Field, centre: Point, half: number, terrain: Terrain): number {
  const left = Math.max(0, firstCell(centre.x - half));
  const right = Math.min(CELLS - 1, lastCell(centre.x + half));
  const bottom = Math.min(CELLS - 1, lastCell(centre.y + half));
  let all = 0;
  let found = 0;
  for (let row = Math.max(0, firstCell(centre.y - half)); row <= bottom; row++) {
    for (let column = left; column <= right; column++, all++) if (cellAt(field, column, row) === terrain) found++;
  }
  return found / all;
}

/** Whether a box covers any cell that passes the test. */
export function covers(field: Field, centre: Point, half: number, test: TerrainTest): boolean {
  for (let row = firstCell(centre.y - half); row <= lastCell(centre.y + half); row++) {
    for (let column = firstCell(centre.x - half); column <= lastCell(centre.x + half); column++) {
      if (test(cellAt(field, column, row))) return true;
    }
  }
  return false;
}

/** How far a box travels before it touches a cell that `stops` it, or Infinity if that is beyond `limit`. */
export function sweep(
  field: Field,
  from: Point,
  half: number,
  direction: Direction,
  limit: number,
  stops: TerrainTest,
): number {
  const { along, sign } = HEADINGS[direction];
  const northSouth = along === 'y';
  const front = (northSouth ? from.y : from.x) + sign * half;
  const middle = northSouth ? from.x : from.y;
  const first = firstCell(middle - half);
  const last = lastCell(middle + half);
  for (let line = sign > 0 ? lastCell(front) + 1 : firstCell(front) - 1; ; line += sign) {
    const gap = ((sign > 0 ? line : line + 1) / CELLS_PER_TILE - front) * sign;
    if (gap > limit) return Infinity;
    for (let side = first; side <= last; side++) {
      if (stops(northSouth ? cellAt(field, side, line) : cellAt(field, line, side))) return Math.max(0, gap);
    }
  }
}
