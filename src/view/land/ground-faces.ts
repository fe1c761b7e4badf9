import type { BufferAttribute, InterleavedBufferAttribute } from 'three';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { covers, type Field } from '../../sim/field';

/** The ground's grid: lines to a tile of the field, and lines beyond each edge. */
export const GRID = { perTile: 3, outer: 34 };
const LINES = FIELD_SIZE * GRID.perTile + 2 * GRID.outer + 1;
/** The lines beyond an edge that are used: all of those that shape the shore and the hills short of the fog. */
const COUNTRY = [2, 4, 6, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 28, 31, 34];
/** The lines that part the ground into patches. On the field, a patch is a tile. */
const SEAMS = [
  ...COUNTRY.map((step) => GRID.outer - step).reverse(),
  ...Array.from({ length: FIELD_SIZE + 1 }, (_, tile) => GRID.outer + tile * GRID.perTile),
  ...COUNTRY.map((step) => LINES - 1 - GRID.outer + step),
];
/** The height below which the sea hides its bed. */
const SEA_BED = -0.5;
/** The way to the neighbour across each side of a patch, anticlockwise from the west. */
const ACROSS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/** The ground's triangles, as an index into its grid. Only the banks of the field's water need all of the grid. */
export function groundFaces(field: Field, positions: BufferAttribute | InterleavedBufferAttribute): number[] {
  const faces: number[] = [];
  const quad = (a: number, b: number, c: number, d: number): number => faces.push(a, b, d, b, c, d);
  const banks = new Set<number>();
  for (let tile = 0; tile < FIELD_SIZE ** 2; tile++) {
    const [x, y] = [tile % FIELD_SIZE, Math.floor(tile / FIELD_SIZE)];
    const near = (wet: boolean): boolean =>
      covers(field, { x: x + 0.5, y: y + 0.5 }, 1, (terrain) => (terrain === Terrain.water) === wet);
    if (near(true) && near(false)) banks.add((y + COUNTRY.length) * LINES + x + COUNTRY.length);
  }

  for (let row = 0; row < SEAMS.length - 1; row++) {
    for (let column = 0; column < SEAMS.length - 1; column++) {
      const at = (east: number, south: number): number =>
        (SEAMS[row + south] ?? 0) * LINES + (SEAMS[column + east] ?? 0);
      const isBank = ([east, south]: readonly [number, number]): boolean =>
        banks.has((row + south) * LINES + column + east);
      const corners = [at(0, 0), at(0, 1), at(1, 1), at(1, 0)] as const;
      if (corners.every((corner) => positions.getY(corner) < SEA_BED)) continue;
      if (isBank([0, 0])) {
        for (let cell = 0; cell < GRID.perTile ** 2; cell++) {
          const first = corners[0] + Math.floor(cell / GRID.perTile) * LINES + (cell % GRID.perTile);
          quad(first, first + LINES, first + LINES + 1, first + 1);
        }
      } else if (ACROSS.some(isBank)) {
        // A fan, which meets each of the bank's vertices, or the water would glint through the seam.
        ACROSS.forEach((way, side) => {
          const [from, to] = [corners[side] as number, corners[(side + 1) % 4] as number];
          const step = (to - from) / (isBank(way) ? GRID.perTile : 1);
          for (let rim = from; rim !== to; rim += step) faces.push(corners[0] + LINES + 1, rim, rim + step);
        });
      } else quad(...corners);
    }
  }
  return faces;
}
