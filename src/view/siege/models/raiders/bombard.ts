import { BARE, BRASS, IRON, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, around, type Finish, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { disc, hull, strut } from '../facets';
import { belt, rivets } from './gear';
import { eye, FURNACE, HAZARD, RED, stripes } from './marks';

const COBALT = paint('#2453c0');
const STEEL = paint('#b4bcc6');
/** Radians by which the tubes lean forward from upright. */
const LEAN = 0.78;

/** A mortar from its breech to the ember down its bore: each ring's radius and height, as shares, and its finish. */
const TUBE: readonly (readonly [out: number, up: number, finish: Finish])[] = [
  [0, -0.2, IRON],
  [0.8, -0.13, IRON],
  [1.1, 0.04, IRON],
  [1.1, 0.3, COBALT],
  [0.98, 0.33, STEEL],
  [0.96, 0.56, IRON],
  [1.05, 0.57, HAZARD],
  [1.05, 0.66, IRON],
  [0.94, 0.67, STEEL],
  [0.92, 0.82, IRON],
  [1.16, 0.87, IRON],
  [1.16, 0.97, STEEL],
  [1, 1, IRON],
  [0.82, 1, SOOT],
  [0.42, 0.84, FURNACE],
  [0, 0.84, FURNACE],
];

/** It leans forward, and `splay` radians to one side. */
function tube(kit: Kit, at: Triple, radius: number, length: number, splay: number): void {
  const shape = { turn: [-LEAN, splay, 0], sides: 12, recoil: 0.16 } as const;
  for (const [i, [, , finish]] of TUBE.slice(0, -1).entries()) {
    const band = TUBE.slice(i, i + 2).map(([out, up]) => [out * radius, up * length] as const);
    kit.lathe(band, finish, at, shape);
  }
}

/** Three siege mortars fanned out on a blue carriage, with a rack of shells and two spades behind. */
export function bombard(): TankModel {
  const kit = new Kit(0.6);
  for (const side of SIDES) {
    for (const end of SIDES) {
      belt(kit, { x: side * 0.72, z: end * 0.56 - 0.06, length: 1, width: 0.42, height: 0.42, wheels: 2, hub: STEEL });
      kit.block([0.48, 0.18, 0.72], COBALT, [side * 0.71, 0.51, end * 0.52 - 0.06], {
        bevel: 0.035,
        top: [0.82, 0.86],
      });
      stripes(kit, [side * 0.71, 0.606, end * 0.7 - 0.06], [0.32, 0.16], 3);
      rivets(kit, [side * 0.935, 0.5, end * 0.26 - 0.06], [side * 0.935, 0.5, end * 0.8 - 0.06], 4);
    }
    tube(kit, [side * 0.5, 1, 0.2], 0.25, 1.15, -side * 0.22);
    hull(
      kit,
      [
        [0.05, 0, -0.36],
        [0.05, 0, 0.36],
        [0.05, 0.5, -0.1],
        [0.05, 0.5, 0.14],
      ],
      COBALT,
      [side * 0.82, 0.68, 0.16],
    );
    kit.rod(0.13, 0.08, BRASS, [side * 0.89, 1, 0.18], { turn: ALONG_X, sides: 8 });
    strut(kit, [side * 0.4, 0.56, 0.8], [side * 0.72, 0.38, 1.18], 0.09, IRON);
    kit.block([0.36, 0.4, 0.06], BARE, [side * 0.72, 0.26, 1.25], { top: [0.15, 1], turn: [Math.PI - 0.3, 0, 0] });
    rivets(kit, [side * 0.86, 0.6, -0.62], [side * 0.86, 0.6, -0.32], 3);
    rivets(kit, [side * 0.3, 0.89, -0.88], [side * 0.33, 0.89, -0.66], 3);
    strut(kit, [side * 0.16, 0.8, -0.5], [side * 0.12, 1.5, -0.36], 0.05, BARE, { sides: 6 });
  }
  kit.block([1.04, 0.52, 2.1], COBALT, [0, 0.44, -0.06], { bevel: 0.05, top: [1, 0.88] });
  kit.rod(0.82, 0.14, IRON, [0, 0.72, 0.1], { sides: 12 });
  disc(kit, 0.7, COBALT, [0, 0.796, 0.1], { sides: 12 });
  around(20, (x, z, angle) => {
    kit.block([0.11, 0.1, 0.12], BRASS, [x * 0.84, 0.72, 0.1 + z * 0.84], { turn: [0, angle, 0] });
  });
  kit.block([0.7, 0.44, 0.6], COBALT, [0, 0.96, 0.26], { bevel: 0.04, top: [0.8, 0.7] });
  tube(kit, [0, 1.2, 0.26], 0.31, 1.3, 0);

  kit.block([0.92, 0.34, 0.5], COBALT, [0, 0.72, -0.84], { bevel: 0.04, prow: 0.75, top: [0.85, 0.7], rake: 0.05 });
  eye(kit, [0, 0.78, -1.02], 0.56, 0.085);
  for (let i = -2; i <= 2; i++) strut(kit, [i * 0.2, 0.38, -1.04], [i * 0.24, 0.24, -1.34], 0.1, STEEL, { tip: 0 });
  kit.block([1, 0.14, 0.3], SOOT, [0, 0.76, 0.92]);
  for (const x of [-0.36, -0.12, 0.12, 0.36]) {
    strut(kit, [x, 0.8, 0.92], [x, 1.06, 0.92], 0.1, BRASS, { sides: 8 });
    strut(kit, [x, 1.06, 0.92], [x, 1.26, 0.92], 0.1, RED, { sides: 8, tip: 0 });
  }
  return { geometry: kit.build(), muzzle: { height: 2.12, reach: 0.65 } };
}
