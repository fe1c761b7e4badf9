import { type BufferGeometry, MathUtils, PlaneGeometry } from 'three';
import { FIELD_SIZE } from '../../content/terrain';

export const MIDDLE = FIELD_SIZE / 2;
/** The one level of every pond, river and the sea. */
export const WATER_LEVEL = -0.13;
/** Tiles from the field to the edge of the world, which is far beyond the fog. */
const REACH = 420;

/** Tiles out from the field's middle, towards the north-east, at which the shore starts to fall. It winds by `WINDING`. */
const SHORE = 27;
const WINDING = 3;

const towardsSea = (x: number, z: number): number => (x - MIDDLE) * 0.78 - (z - MIDDLE) * 0.62;

/** If a place can't be, neither can any to its south or west. */
export const mayBeSea = (x: number, z: number): boolean => towardsSea(x, z) > SHORE - WINDING;

/** Tiles out to sea from about the water's edge, which is a little way down the shore. */
export const OFFSHORE_GLSL = /* glsl */ `
  float offshore(vec2 place) {
    vec2 at = place - ${MIDDLE}.0;
    return at.x * 0.78 - at.y * 0.62 + ${WINDING}.0 * sin((at.x + at.y) * 0.13) - ${SHORE + 2}.0;
  }
`;

/** The land round the field: flat nearby, hills beyond, and a bay to the north-east. */
export function heightAt(x: number, z: number): number {
  const [east, south] = [x - MIDDLE, z - MIDDLE];
  const rolling =
    0.55 + 0.25 * Math.sin(east * 0.07 + 1) * Math.cos(south * 0.06) + 0.2 * Math.sin(east * 0.031 - south * 0.045);
  const hills = MathUtils.smoothstep(Math.hypot(east, south), 36, 120) * 15 * rolling;
  const seaward = towardsSea(x, z) + WINDING * Math.sin((east + south) * 0.13);
  return hills * (1 - MathUtils.smoothstep(seaward, 2, 30)) - 1.5 * MathUtils.smoothstep(seaward, SHORE, 38);
}

/** A level grid to the edge of the world: `perTile` lines a tile over the field, and ever wider gaps outside. */
export function worldGrid(perTile: number, outer: number): BufferGeometry {
  const inner = FIELD_SIZE * perTile;
  const lines = inner + 2 * outer;
  const spread = (steps: number): number => (REACH + 1) ** ((steps / outer) ** 0.75) - 1;
  const place = (line: number): number => {
    if (line < outer) return -spread(outer - line);
    return line > outer + inner ? FIELD_SIZE + spread(line - outer - inner) : (line - outer) / perTile;
  };
  const grid = new PlaneGeometry(1, 1, lines, lines).rotateX(-Math.PI / 2);
  const positions = grid.getAttribute('position');
  for (let i = 0; i < positions.count; i++)
    positions.setXYZ(i, place(i % (lines + 1)), 0, place(Math.floor(i / (lines + 1))));
  return grid;
}

/** Has a grid draw only these triangles. */
export function showFaces(grid: BufferGeometry, faces: number[]): void {
  if (grid.index) grid.index.set(faces).needsUpdate = true;
  grid.setDrawRange(0, faces.length);
}
