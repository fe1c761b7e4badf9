import { IcosahedronGeometry, Vector3 } from 'three';
import { BARE, COPPER, IRON, IVORY, lit, paint, SOOT } from '../../../models/finishes';
import { around, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { decal, disc, FRONT, strut } from '../facets';
import { chimney, rivets, stride } from './gear';
import { eye, stripes } from './marks';
import { CARAPACE, stowedMite } from './mite';

const SHELL = paint('#7f4a24');
const BROOD = lit('#e06a04', 1.1);
/** The hive's middle. */
const HIVE: Triple = [0, 1.2, 0.38];

function leg(kit: Kit, side: number, row: number): void {
  const hip: Triple = [side * 0.36, 0.72, row * 0.42];
  const knee: Triple = [side * 0.78, 1.2, row * 0.86 - 0.08];
  const ankle: Triple = [side * 0.85, 0.5, row * 1.1 - 0.08];
  const swings = { rolls: stride(hip, row ? 0.24 : -0.24), sides: 5 };
  strut(kit, hip, knee, 0.1, IRON, swings);
  kit.add(new IcosahedronGeometry(0.16), CARAPACE, knee, swings);
  strut(kit, knee, ankle, 0.1, SHELL, { ...swings, tip: 0.14 });
  kit.add(new IcosahedronGeometry(0.14), IRON, ankle, swings);
  strut(
    kit,
    [hip[0], hip[1] - 0.14, hip[2]],
    [ankle[0], ankle[1] + 0.25, (knee[2] + ankle[2]) / 2],
    0.035,
    BARE,
    swings,
  );
  strut(kit, ankle, [side * 0.8, 0, row * 1.18 - 0.08], 0.1, BARE, { ...swings, tip: 0.015 });
  strut(kit, knee, [side * 0.88, 1.56, row * 0.94 - 0.08], 0.07, SOOT, { ...swings, tip: 0 });
}

/** A six-sided cell that looks out of the hive, `tilt` radians down from straight up. */
function cell(kit: Kit, bearing: number, tilt: number, occupied: boolean): void {
  const out = new Vector3().setFromSphericalCoords(1, tilt, bearing);
  const at = (reach: number): Triple => new Vector3(...HIVE).addScaledVector(out, reach).toArray();
  const turn: Triple = [tilt, bearing, 0];
  kit.lathe(
    [
      [0.2, -0.2],
      [0.235, 0.06],
      [0.18, 0.06],
      [0.16, -0.02],
    ],
    SHELL,
    at(0.74),
    { turn, sides: 6 },
  );
  disc(kit, 0.17, occupied ? SOOT : BROOD, at(0.74), { turn });
  if (occupied) stowedMite(kit, at(0.77), 0.85, turn);
}

/** A hive of glowing cells on six legs, with a toothed hatch in front down which its mites run. */
export function hatchery(): TankModel {
  const kit = new Kit(0.6);
  for (const side of SIDES) for (const row of [-1, 0, 1]) leg(kit, side, row);
  kit.block([0.86, 0.4, 1.7], IRON, [0, 0.66, 0.1], { bevel: 0.06 });
  kit.add(new IcosahedronGeometry(0.72, 1), { colour: '#1a1c1e' }, HIVE);
  cell(kit, 0, 0, false);
  around(6, (_x, _z, angle, index) => cell(kit, angle, 0.58, index % 3 === 1));
  around(10, (_x, _z, angle, index) => cell(kit, angle + 0.3, 1.13, index % 4 === 0));
  for (const bearing of [-1.1, -0.55, 0, 0.55, 1.1]) cell(kit, bearing, 1.68, false);

  kit.block([0.92, 0.56, 0.74], SHELL, [0, 0.98, -0.6], { bevel: 0.05, prow: 0.78, top: [0.8, 0.76], rake: 0.06 });
  kit.block([0.2, 0.06, 0.5], CARAPACE, [0, 1.27, -0.54], { bevel: 0.015, prow: 0.4 });
  eye(kit, [0, 1.13, -0.86], 0.5, 0.085);
  decal(kit, [0.52, 0.36], BROOD, [0, 0.66, -0.98], { turn: FRONT });
  kit.block([0.56, 0.05, 0.52], IRON, [0, 0.34, -1.12], { turn: [-0.7, 0, 0] });
  stripes(kit, [0, 0.233, -1.295], [0.56, 0.1], 5, 0.7);
  stowedMite(kit, [0, 0.37, -1.13], 1, [-0.7, 0, 0]);
  for (let i = -2; i <= 2; i++) strut(kit, [i * 0.12, 0.9, -0.96], [i * 0.12, 0.68, -1.06], 0.05, BARE, { tip: 0 });
  for (const side of SIDES) {
    kit.block([0.1, 0.44, 0.3], IRON, [side * 0.31, 0.62, -0.86]);
    strut(kit, [side * 0.32, 0.8, -0.86], [side * 0.54, 0.72, -1.14], 0.1, CARAPACE, { sides: 5, tip: 0.08 });
    strut(kit, [side * 0.54, 0.73, -1.11], [side * 0.3, 0.56, -1.4], 0.08, IVORY, { sides: 5, tip: 0 });
    rivets(kit, [side * 0.24, 1.26, -0.74], [side * 0.28, 1.26, -0.5], 3);
    rivets(kit, [side * 0.37, 0.84, -0.86], [side * 0.44, 0.84, -0.32], 5);
    chimney(kit, [side * 0.3, 1.2, -0.36], 0.075, 0.72, COPPER);
  }
  return { geometry: kit.build(), muzzle: { height: 0.7, reach: 1.1 } };
}
