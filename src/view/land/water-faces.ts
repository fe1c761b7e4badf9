import type { BufferAttribute, InterleavedBufferAttribute } from 'three';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { covers, type Field } from '../../sim/field';
import { mayBeSea } from './relief';

/** The water's grid has a line to each tile of the field, and this many beyond each edge. */
export const OUTER_LINES = 5;
const LINES = FIELD_SIZE + 2 * OUTER_LINES + 1;

/** The water's triangles, as an index into its grid: the sea, and the field's water with its banks. */
export function waterFaces(field: Field, positions: BufferAttribute | InterleavedBufferAttribute): number[] {
  const faces: number[] = [];
  for (let row = 0; row < LINES - 1; row++) {
    for (let column = 0; column < LINES - 1; column++) {
      const first = row * LINES + column;
      const tile = { x: column - OUTER_LINES + 0.5, y: row - OUTER_LINES + 0.5 };
      const wet =
        mayBeSea(positions.getX(first + 1), positions.getZ(first + 1)) ||
        covers(field, tile, 1, (terrain) => terrain === Terrain.water);
      if (wet) faces.push(first, first + LINES, first + 1, first + LINES, first + LINES + 1, first + 1);
    }
  }
  return faces;
}
