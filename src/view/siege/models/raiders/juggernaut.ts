import { OctahedronGeometry } from 'three';
import { BARE, BRASS, COPPER, IRON, IVORY, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, ALONG_Z, around, Kit, placement, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { BACK, decal, disc, hull, outward, strut } from '../facets';
import { rivets } from './gear';
import { EYE, FURNACE, HAZARD, magnet, RED } from './marks';

const CRIMSON = paint('#b81a1a');
const BLACK = paint('#24262b');

/** A flanged driving wheel, whose spokes turn by one place for each step of the tracks. */
function driver(kit: Kit, side: number, z: number, radius: number): void {
  const at: Triple = [side * 0.8, radius, z];
  const spokes = 3;
  const rolls = placement(at, { turn: [-Math.PI / spokes, 0, 0] }).multiply(placement(at).invert());
  kit.rod(radius, 0.2, IRON, at, { turn: ALONG_X, sides: 12 });
  disc(kit, radius * 0.84, SOOT, [side * 0.905, radius, z], { turn: outward(side), sides: 12 });
  for (let i = 0; i < spokes; i++) {
    kit.block([0.24, radius * 1.7, 0.07], RED, at, { turn: [(i * Math.PI) / spokes, 0, 0], rolls });
  }
}

/** A locomotive without rails: a horned plough, a banded boiler, a flaring funnel, and a magnet on its cab. */
export function juggernaut(): TankModel {
  const kit = new Kit(0.6);
  kit.block([1.36, 0.44, 2], BLACK, [0, 0.5, 0.25], { bevel: 0.04 });
  for (const side of SIDES) {
    for (const z of [0.1, 0.9]) driver(kit, side, z, 0.38);
    kit.block([0.04, 0.08, 1.4], BARE, [side * 0.935, 0.32, 0.3]);
    kit.rod(0.19, 0.44, BRASS, [side * 0.74, 0.34, -0.52], { turn: ALONG_Z, sides: 8 });
    kit.block([0.42, 0.1, 1.9], BLACK, [side * 0.72, 0.82, 0.3], { bevel: 0.025 });
    kit.block([0.1, 0.56, 0.62], CRIMSON, [side * 0.68, 1.1, -0.44], { bevel: 0.02, top: [1, 0.55], rake: 0.14 });
    strut(kit, [side * 0.6, 0.62, -0.66], [side * 0.86, 0.86, -1], 0.13, IVORY, { sides: 6, tip: 0.09 });
    strut(kit, [side * 0.86, 0.85, -0.97], [side * 0.72, 1.12, -1.28], 0.095, IVORY, { sides: 6, tip: 0 });
    for (const z of [0, 0.2, 0.4]) {
      strut(kit, [side * 0.42, 1, z - 0.08], [side * 0.8, 1.22, z + 0.06], 0.065, COPPER, { sides: 6 });
      kit.add(new OctahedronGeometry(0.075), FURNACE, [side * 0.8, 1.22, z + 0.06]);
    }
    decal(kit, [0.14, 0.4], FURNACE, [side * 0.66, 1.42, 0.88], { turn: outward(side) });
    rivets(kit, [side * 0.86, 0.875, -0.54], [side * 0.86, 0.875, 1.14], 10, BRASS);
    for (const y of [1, 1.58]) rivets(kit, [side * 0.655, y, 0.62], [side * 0.655, y, 1.14], 5, BRASS);
    rivets(kit, [side * 0.735, 0.95, -0.62], [side * 0.735, 0.95, -0.2], 4);
  }

  hull(
    kit,
    [
      [0.92, 0.05, -0.7],
      [0.7, 0.68, -0.62],
      [0.02, 0.05, -1.28],
      [0.02, 0.68, -0.98],
    ],
    SOOT,
  );
  for (let i = -4; i <= 4; i++) {
    const out = Math.abs(i) / 4;
    const foot: Triple = [i * 0.225, 0.05, -1.28 + out * 0.56];
    strut(kit, foot, [i * 0.17, 0.7, -0.98 + out * 0.35], i ? 0.06 : 0.085, i ? HAZARD : BARE);
  }

  kit.rod(0.5, 1.4, CRIMSON, [0, 1.12, 0], { turn: ALONG_Z, sides: 14 });
  for (const z of [-0.3, 0.06, 0.42]) strut(kit, [0, 1.12, z], [0, 1.12, z + 0.07], 0.52, BRASS, { sides: 14 });
  kit.lathe(
    [
      [0.54, 0],
      [0.54, 0.36],
      [0.44, 0.48],
      [0, 0.56],
    ],
    BLACK,
    [0, 1.12, -0.36],
    { turn: ALONG_Z, sides: 14 },
  );
  for (const side of SIDES) {
    kit.block([0.4, 0.1, 0.14], EYE, [side * 0.19, 1.27, -0.87], { turn: [0, -side * 0.2, side * 0.25] });
    kit.block([0.48, 0.08, 0.16], IRON, [side * 0.21, 1.37, -0.83], { turn: [0, -side * 0.2, side * 0.25] });
  }
  for (let i = -2; i <= 2; i++) kit.block([0.06, 0.2, 0.06], FURNACE, [i * 0.11, 0.92, -0.87]);
  kit.lathe(
    [
      [0.17, 0],
      [0.17, 0.24],
      [0.33, 0.56],
      [0.33, 0.64],
      [0.24, 0.64],
      [0.2, 0.54],
    ],
    BLACK,
    [0, 1.58, -0.44],
    { sides: 10 },
  );
  disc(kit, 0.22, FURNACE, [0, 2.15, -0.44], { sides: 10 });
  around(14, (x, y) => rivets(kit, [x * 0.54, 1.12 + y * 0.54, -0.42], [x * 0.54, 1.12 + y * 0.54, -0.68], 2));
  kit.rod(0.18, 0.2, BRASS, [0, 1.68, 0], { sides: 8, tip: 0.11 });

  kit.block([1.34, 0.84, 0.74], CRIMSON, [0, 1.26, 0.88], { bevel: 0.04, top: [0.94, 0.94] });
  kit.block([1.46, 0.12, 0.94], BLACK, [0, 1.72, 0.84], { bevel: 0.035, top: [0.85, 0.95] });
  for (const y of [1, 1.14, 1.28]) decal(kit, [0.7, 0.08], FURNACE, [0, y, 1.255], { turn: BACK });
  magnet(kit, [0, 1.96, 0.76], 0.56);
  return { geometry: kit.build(), muzzle: { height: 0.92, reach: 0.95 } };
}
