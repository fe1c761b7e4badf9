import { BARE, COPPER, IRON, IVORY, lit, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, ALONG_Z, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { decal, disc, strut } from '../facets';
import { tyre } from './gear';
import { eye, HAZARD, stripes } from './marks';

const GREEN = paint('#12b857');
const ARC = lit('#10d048', 1.8);

/** A green breakdown truck with a spanner on its roof, gas bottles, and a welding torch on a crane swung to one side. */
export function tinker(): TankModel {
  const kit = new Kit(0.35);
  kit.block([0.74, 0.2, 1.16], IRON, [0, 0.26, 0]);
  for (const side of SIDES) {
    for (const z of [-0.34, 0.34]) tyre(kit, side * 0.44, z, 0.2, 0.2, GREEN);
    kit.rod(0.08, 0.44, IVORY, [side * 0.31, 0.47, 0.36], { turn: ALONG_Z, sides: 6 });
  }
  stripes(kit, [0, 0.412, 0.54], [0.42, 0.1], 5);
  kit.block([0.86, 0.07, 0.66], GREEN, [0, 0.37, 0.28], { bevel: 0.02 });
  kit.block([0.76, 0.36, 0.54], GREEN, [0, 0.5, -0.32], { bevel: 0.035, top: [0.86, 0.8], rake: 0.04 });
  kit.block([0.8, 0.08, 0.1], BARE, [0, 0.25, -0.61]);
  eye(kit, [0, 0.58, -0.54], 0.4);
  decal(kit, [0.34, 0.08], IVORY, [0, 0.686, -0.28]);
  for (const side of SIDES) {
    disc(kit, 0.115, IVORY, [side * 0.18, 0.686, -0.28], { sides: 8 });
    decal(kit, [0.13, 0.08], GREEN, [side * 0.235, 0.692, -0.28]);
  }

  const [shoulder, elbow, wrist]: [Triple, Triple, Triple] = [
    [0, 0.5, 0.3],
    [0.16, 1.16, 0.34],
    [0.52, 1.04, -0.42],
  ];
  kit.rod(0.18, 0.16, SOOT, [0, 0.48, 0.3], { sides: 8, tip: 0.13 });
  strut(kit, shoulder, elbow, 0.09, HAZARD, { tip: 0.07 });
  strut(kit, elbow, wrist, 0.075, HAZARD, { tip: 0.05 });
  strut(kit, [0, 0.55, 0.16], [0.28, 1.1, 0.08], 0.028, BARE);
  kit.rod(0.1, 0.2, SOOT, elbow, { turn: ALONG_X, sides: 6 });
  kit.block([0.13, 0.13, 0.15], SOOT, wrist);
  strut(kit, wrist, [0.53, 0.86, -0.6], 0.055, COPPER, { sides: 5, tip: 0.035 });
  strut(kit, [0.53, 0.86, -0.6], [0.53, 0.8, -0.66], 0.03, ARC, { sides: 5, tip: 0.075 });
  strut(kit, [0.53, 0.8, -0.66], [0.53, 0.62, -0.84], 0.075, ARC, { sides: 5, tip: 0 });
  return { geometry: kit.build(), muzzle: { height: 0.5, reach: 0.62 } };
}
