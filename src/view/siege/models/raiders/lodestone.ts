import { BARE, COPPER, IRON, paint } from '../../../models/finishes';
import { Kit, SIDES } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { strut } from '../facets';
import { belt, gun, vent } from './gear';
import { eye, magnet } from './marks';

/** A dark dynamo on tracks, which carries little else but its magnet. */
export function lodestone(): TankModel {
  const kit = new Kit(0.35);
  const body = paint('#3a3268');
  for (const side of SIDES) {
    belt(kit, { x: side * 0.45, length: 1.14, width: 0.24, height: 0.3, wheels: 3, hub: paint('#ff3d9a') });
    kit.rod(0.12, 0.3, COPPER, [side * 0.3, 0.58, 0.24], { sides: 8 });
    kit.rod(0.15, 0.05, IRON, [side * 0.3, 0.58, 0.24], { sides: 8 });
    strut(kit, [side * 0.26, 0.44, -0.14], [side * 0.38, 0.84, -0.2], 0.06, IRON);
  }
  kit.block([0.76, 0.32, 1.06], body, [0, 0.3, 0], { bevel: 0.03, top: [0.92, 0.84], rake: 0.04 });
  kit.block([0.4, 0.2, 0.44], body, [0, 0.54, -0.16], { bevel: 0.025, top: [0.8, 0.8], rake: 0.02 });
  eye(kit, [0, 0.58, -0.36], 0.24);
  vent(kit, [0, 0.466, 0.3], 0.24, 4, BARE);
  gun(kit, 0.36, -0.44, -0.76, 0.04, IRON);
  kit.block([0.26, 0.3, 0.16], IRON, [0, 0.56, 0.42], { top: [0.7, 1] });
  magnet(kit, [0, 0.84, 0.06], 0.5);
  return { geometry: kit.build(), muzzle: { height: 0.36, reach: 0.76 } };
}
