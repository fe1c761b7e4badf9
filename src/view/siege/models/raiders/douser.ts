import { BARE, IRON, lit, paint, SOOT } from '../../../models/finishes';
import { ALONG_X, around, type Finish, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { BACK, decal, disc, strut } from '../facets';
import { belt, rivets } from './gear';
import { eye, stripes } from './marks';

const VIOLET = paint('#6840b4');
const GLOOM = lit('#7a24ff', 1.3);
const BELL: Finish = { colour: '#d9a03c', metal: 0.55, rough: 0.38 };
/** The middle of the bell's mouth. */
const MOUTH: Triple = [0, 0.66, -0.46];

function bell(kit: Kit): void {
  const [, y, z] = MOUTH;
  const radiusAt = (height: number): number => 0.68 - height * 0.5;
  const round = { sides: 16 };
  kit.lathe(
    [
      [0.66, 0.06],
      [0.82, 0],
      [0.84, 0.08],
      [0.7, 0.16],
    ],
    SOOT,
    MOUTH,
    round,
  );
  kit.lathe(
    [
      [0.76, 0.12],
      [radiusAt(0.3), 0.3],
      [radiusAt(1.2), 1.2],
      [0, 1.24],
    ],
    BELL,
    MOUTH,
    round,
  );
  for (const [height, finish] of [
    [0.34, GLOOM],
    [0.92, IRON],
  ] as const) {
    strut(kit, [0, y + height, z], [0, y + height + 0.08, z], radiusAt(height) + 0.02, finish, {
      ...round,
      tip: radiusAt(height + 0.08) + 0.02,
    });
  }
  disc(kit, 0.7, GLOOM, [0, y + 0.05, z], { ...round, turn: [Math.PI, 0, 0] });
  around(8, (_x, _z, turn) => {
    const at = (radius: number, height: number): Triple => [
      Math.sin(turn + Math.PI / 8) * radius,
      y + height,
      z + Math.cos(turn + Math.PI / 8) * radius,
    ];
    strut(kit, at(0.8, 0.12), at(radiusAt(0.3), 0.31), 0.035, IRON);
    strut(kit, at(radiusAt(0.3), 0.3), at(radiusAt(1.2), 1.2), 0.035, IRON, { tip: 0.02 });
  });
  around(16, (x, out) => {
    rivets(kit, [x * 0.79, y + 0.115, z + out * 0.79], [x * 0.45, y + 0.47, z + out * 0.45], 2);
    strut(kit, [x * 0.77, y + 0.04, z + out * 0.77], [x * 0.86, y - 0.26, z + out * 0.86], 0.075, BARE, { tip: 0 });
  });
  kit.rod(0.12, 0.14, IRON, [0, y + 1.26, z], { sides: 8 });
  eye(kit, [0, y + 0.62, z - 0.38], 0.44, 0.085);
}

/** A great toothed candle snuffer, hung from a gantry that straddles it on two long tracks. */
export function douser(): TankModel {
  const kit = new Kit(0.6);
  const head: Triple = [0, 2.24, MOUTH[2]];
  for (const side of SIDES) {
    belt(kit, { x: side * 0.76, z: 0.4, length: 1.9, width: 0.36, height: 0.42, wheels: 5, hub: VIOLET });
    kit.block([0.4, 0.2, 1], VIOLET, [side * 0.75, 0.52, 0.72], { bevel: 0.035, top: [0.8, 0.88] });
    const peak: Triple = [side * 0.3, 2.06, 0.62];
    const [fore, aft]: [Triple, Triple] = [
      [side * 0.76, 0.58, 0.36],
      [side * 0.76, 0.58, 1.1],
    ];
    strut(kit, fore, peak, 0.1, VIOLET, { tip: 0.08 });
    strut(kit, aft, peak, 0.1, VIOLET, { tip: 0.08 });
    strut(kit, [side * 0.55, 1.25, 0.48], [side * 0.55, 1.25, 0.88], 0.05, BARE);
    strut(kit, [side * 0.55, 1.25, 0.88], [-side * 0.34, 1.94, 0.66], 0.04, IRON);
    strut(kit, peak, head, 0.085, VIOLET, { tip: 0.06 });
    rivets(kit, [side * 0.27, 2.15, 0.52], [side * 0.04, 2.28, -0.3], 6);
    rivets(kit, [side * 0.935, 0.52, 0.3], [side * 0.935, 0.52, 1.14], 6);
    rivets(kit, [side * 0.48, 0.9, 0.5], [side * 0.48, 0.9, 1.16], 5);
    kit.block([0.4, 0.1, 0.34], VIOLET, [side * 0.75, 0.47, 0.08], { bevel: 0.02, prow: 0.5 });
    strut(kit, peak, [side * 0.24, 1.84, 1.14], 0.07, IRON);
    kit.rod(0.19, 0.08, BELL, [side * 0.42, 2.06, 0.62], { turn: ALONG_X });
    strut(kit, [side * 0.3, 0.9, 0.8], [side * 0.3, 1.3, 0.8], 0.15, GLOOM, { sides: 8 });
    kit.rod(0.18, 0.1, IRON, [side * 0.3, 1.33, 0.8], { sides: 8, tip: 0.1 });
    strut(kit, [side * 0.3, 1.3, 0.8], [side * 0.2, 1.36, -0.2], 0.04, SOOT);
  }
  kit.block([1.2, 0.56, 0.92], VIOLET, [0, 0.62, 0.82], { bevel: 0.05, top: [0.88, 0.88] });
  for (const y of [0.54, 0.66]) decal(kit, [0.7, 0.06], GLOOM, [0, y, 1.275], { turn: BACK });
  kit.rod(0.09, 0.84, IRON, [0, 2.06, 0.62], { turn: ALONG_X, sides: 8 });
  kit.block([0.72, 0.36, 0.32], IRON, [0, 1.76, 1.16], { bevel: 0.04 });
  stripes(kit, [0, 1.946, 1.16], [0.62, 0.22], 5);
  kit.rod(0.14, 0.16, BELL, head, { turn: ALONG_X });
  strut(kit, [0, 1.95, MOUTH[2]], head, 0.05, BARE);
  bell(kit);
  return { geometry: kit.build(), muzzle: { height: 0.8, reach: 1.3 } };
}
