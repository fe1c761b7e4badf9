import { type Brush, isPaint } from '../../content/construction';
import type { Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';

/** Tiles along the side of the beacon, a gate or a start. */
export const PIECE_SIZE = 2;

export function sizeOf({ tool, size }: Brush): number {
  return isPaint(tool) ? size : PIECE_SIZE;
}

/** The middle of the nearest square of whole tiles that lies inside the field. */
export function snap({ x, y }: Point, size: number): Point {
  const along = (value: number): number =>
    Math.min(FIELD_SIZE - size, Math.max(0, Math.round(value - size / 2))) + size / 2;
  return { x: along(x), y: along(y) };
}

/** The middles of the squares that a brush covers at a point: its own, and then its reflections. Pieces have none. */
export function footprint(brush: Brush, at: Point): Point[] {
  const { x, y } = snap(at, sizeOf(brush));
  const mirror = isPaint(brush.tool) ? brush.mirror : 'off';
  const columns = mirror === 'across' || mirror === 'both' ? [x, FIELD_SIZE - x] : [x];
  const rows = mirror === 'down' || mirror === 'both' ? [y, FIELD_SIZE - y] : [y];
  return [...new Set(rows)].flatMap((row) => [...new Set(columns)].map((column) => ({ x: column, y: row })));
}

/** The centres of a square's tiles. */
export function tilesOf(middle: Point, size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) => ({
    x: middle.x - size / 2 + (index % size) + 0.5,
    y: middle.y - size / 2 + Math.floor(index / size) + 0.5,
  }));
}
