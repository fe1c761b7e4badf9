import { BARE, IRON, IVORY, paint } from '../../../models/finishes';
import { Kit, SIDES } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { decal, hull } from '../facets';
import { belt } from './gear';
import { eye, stripes } from './marks';
import { stowedMite } from './mite';

const HULL = paint('#96592b');

/** A timber barge on tracks, with a pointed bow and five mites racked on its deck. */
export function ferry(): TankModel {
  const kit = new Kit(0.35);
  hull(
    kit,
    [
      [0.42, 0.14, 0.72],
      [0.42, 0.14, -0.4],
      [0.6, 0.44, 0.8],
      [0.6, 0.44, -0.42],
      [0.14, 0.48, -0.92],
      [0.08, 0.2, -0.72],
    ],
    HULL,
  );
  decal(kit, [1, 1.1], { colour: '#16282b' }, [0, 0.462, 0.2]);
  for (const side of SIDES) {
    belt(kit, { x: side * 0.54, z: 0.14, length: 1.36, width: 0.27, height: 0.28, wheels: 4, hub: IVORY });
    kit.block([0.13, 0.14, 1.2], HULL, [side * 0.55, 0.5, 0.19], { bevel: 0.02 });
    for (const z of [-0.08, 0.46]) {
      stowedMite(kit, [side * 0.31, 0.52, z], 0.92);
      kit.block([0.34, 0.05, 0.06], BARE, [side * 0.31, 0.5, z + 0.04]);
      decal(kit, [0.08, 0.2], IVORY, [side * 0.55, 0.576, z]);
    }
  }
  stowedMite(kit, [0, 0.47, 0.19], 0.92);
  kit.block([1, 0.05, 0.2], IRON, [0, 0.51, 0.84], { turn: [-0.5, 0, 0] });
  stripes(kit, [0, 0.538, 0.826], [0.98, 0.18], 7, 0.5);
  kit.block([0.56, 0.3, 0.34], HULL, [0, 0.6, -0.55], { bevel: 0.03, prow: 0.6, top: [0.8, 0.75], rake: 0.03 });
  kit.block([0.4, 0.04, 0.2], IVORY, [0, 0.765, -0.5], { prow: 0.7 });
  eye(kit, [0, 0.67, -0.67], 0.26);
  return { geometry: kit.build(), muzzle: { height: 0.55, reach: 0.85 } };
}
