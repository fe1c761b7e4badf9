import { IRON, lit, paint, SOOT } from '../../../models/finishes';
import { type Finish, type Kit, SIDES, type Triple } from '../../../models/kit';
import { decal, solid } from '../facets';

/** Tone mapping bleaches anything brighter, and an eye must stay red. */
export const EYE: Finish = { colour: '#a80200', glow: 1.9 };
export const FURNACE = lit('#c83404', 2);
export const HAZARD = paint('#f0b020');
export const RED = paint('#c22a1e');
/** Both glow a little, so that the mark keeps its colours in shade. */
export const MAGNET: Finish = { colour: '#ff3d9a', rough: 0.5, glow: 0.3 };
const POLE: Finish = { colour: '#ffffff', rough: 0.5, glow: 0.3 };

/** The red slit of every Snuffer. It stands proud of its socket, so that it shows from above as well. */
export function eye(kit: Kit, [x, y, z]: Triple, width: number, height: number = 0.055): void {
  kit.block([width + height, height * 2, height * 2], SOOT, [x, y, z + height * 0.4]);
  kit.block([width, height, height * 2], EYE, [x, y, z - height * 0.7]);
}

/** Yellow and black bands across a level plate, or one tipped forward by `slope` radians. */
export function stripes(kit: Kit, [x, y, z]: Triple, size: readonly [number, number], count: number, slope = 0): void {
  const band = size[0] / count;
  for (let i = 0; i < count; i++) {
    decal(kit, [band, size[1]], i % 2 ? SOOT : HAZARD, [x + (i - (count - 1) / 2) * band, y, z], {
      turn: [-slope, 0, 0],
    });
  }
}

/** The mark of a raider that catches discs: a horseshoe magnet that lies round `at`, its poles raised to the front. */
export function magnet(kit: Kit, at: Triple, radius: number): void {
  const facets = 6;
  const half = radius * 0.23;
  const middle = radius - half;
  const placing = { turn: [0.2, 0, 0] } as const;
  const piece = (corners: readonly Triple[], finish: Finish): void =>
    solid(
      kit,
      corners.flatMap(([x, , z]) => SIDES.map((up): Triple => [x, up * half * 0.8, z])),
      finish,
      at,
      placing,
    );
  const across = (angle: number): Triple[] =>
    SIDES.map((edge) => [Math.cos(angle) * (middle + edge * half), 0, Math.sin(angle) * (middle + edge * half)]);
  for (let i = 0; i < facets; i++) {
    piece([...across((i * Math.PI) / facets), ...across(((i + 1) * Math.PI) / facets)], MAGNET);
  }
  for (const side of SIDES) {
    const arm = (from: number, to: number): Triple[] =>
      SIDES.flatMap((edge) => [from, to].map((z): Triple => [side * middle + edge * half, 0, -z * radius]));
    piece(arm(0, 0.64), MAGNET);
    piece(arm(0.64, 0.7), IRON);
    piece(arm(0.7, 1.18), POLE);
    // Dark tips, or the white poles would be lost on snow.
    piece(arm(1.18, 1.28), SOOT);
  }
}
