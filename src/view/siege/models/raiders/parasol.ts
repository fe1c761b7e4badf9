import { BARE, IRON, lit, paint } from '../../../models/finishes';
import { around, type Finish, Kit, SIDES, type Triple } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { solid, strut } from '../facets';
import { belt, gun } from './gear';
import { eye } from './marks';

const NAVY = paint('#1f3560');
const FIELD = lit('#28b4ff', 1.2);
const PANELS: readonly Finish[] = [paint('#2fa8ff'), paint('#8fd6ff')];
const RIBS = 8;

/** A small navy crawler under a ribbed, pale blue canopy, which throws its shield. */
export function parasol(): TankModel {
  const kit = new Kit(0.35);
  for (const side of SIDES) {
    belt(kit, { x: side * 0.38, z: -0.04, length: 1.02, width: 0.22, height: 0.27, wheels: 3, hub: paint('#4db4f0') });
  }
  kit.block([0.62, 0.34, 1.08], NAVY, [0, 0.3, -0.1], { bevel: 0.03, prow: 0.8, top: [0.8, 0.8], rake: 0.04 });
  eye(kit, [0, 0.42, -0.52], 0.3);
  gun(kit, 0.27, -0.56, -0.84, 0.035, IRON);
  strut(kit, [0, 0.45, 0.1], [0, 1.1, 0.1], 0.055, BARE, { sides: 6 });
  for (const y of [0.54, 0.68]) kit.rod(0.14, 0.05, FIELD, [0, y, 0.1], { sides: 6 });

  const top: Triple = [0, 1.14, 0.1];
  const at = (angle: number, radius: number, y: number): Triple => [
    Math.sin(angle) * radius,
    y,
    0.1 + Math.cos(angle) * radius,
  ];
  around(RIBS, (_x, _z, turn, index) => {
    const [from, to] = [turn - Math.PI / RIBS, turn + Math.PI / RIBS];
    const [bend, hem] = [at(from, 0.32, 1.07), at(from, 0.56, 0.88)];
    const panel = PANELS[index % PANELS.length] as Finish;
    solid(kit, [top, bend, at(to, 0.32, 1.07), hem, at(to, 0.56, 0.88), at(0, 0, 0.94)], panel, [0, 0, 0]);
    strut(kit, top, bend, 0.022, NAVY, { sides: 3 });
    strut(kit, bend, hem, 0.024, NAVY, { sides: 3 });
    strut(kit, hem, at(to, 0.56, 0.88), 0.032, NAVY, { sides: 3 });
    strut(kit, hem, at(from, 0.66, 0.84), 0.04, FIELD, { sides: 3, tip: 0 });
  });
  kit.rod(0.11, 0.06, NAVY, top, { sides: 8 });
  kit.rod(0.07, 0.2, FIELD, [0, 1.27, 0.1], { sides: 5, tip: 0 });
  return { geometry: kit.build(), muzzle: { height: 0.27, reach: 0.84 } };
}
