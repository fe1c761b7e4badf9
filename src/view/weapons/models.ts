import type { BufferGeometry } from 'three';
import { WEAPON_COLOURS } from '../../content/weapons/colours';
import { BARE, BRASS, IRON, IVORY, lit, paint, SOOT } from '../models/finishes';
import { Kit, SIDES } from '../models/kit';

/** The launcher's drive, with the end of its plug at the origin. */
export function driveModel(): BufferGeometry {
  const kit = new Kit();
  kit.block([0.24, 0.12, 0.26], BARE, [0, 0, 0.13], { bevel: 0.01 });
  for (const side of SIDES) kit.block([0.05, 0.125, 0.05], SOOT, [side * 0.055, 0, 0.12]);
  kit.block([0.36, 0.2, 0.56], lit(WEAPON_COLOURS.usb_launcher, 0.55), [0, 0, 0.53], { bevel: 0.04 });
  kit.block([0.38, 0.22, 0.12], IVORY, [0, 0, 0.33], { bevel: 0.02 });
  kit.block([0.12, 0.22, 0.12], lit('#ffffff'), [0, 0, 0.68]);
  return kit.build();
}

/** An open flight case. Its weapon floats over it. */
export function crateModel(): BufferGeometry {
  const kit = new Kit(0.3);
  const shell = paint('#3c4a63');
  kit.block([1.3, 0.42, 0.86], shell, [0, 0.23, 0], { bevel: 0.04 });
  kit.block([1.14, 0.04, 0.7], lit('#fff3d0', 1.2), [0, 0.44, 0]);
  for (const side of SIDES) {
    kit.block([0.62, 0.06, 0.86], shell, [side * 0.9, 0.56, 0], { bevel: 0.02, turn: [0, 0, side * 0.5] });
    kit.block([0.46, 0.03, 0.68], IVORY, [side * 0.88, 0.6, 0], { turn: [0, 0, side * 0.5] });
    kit.block([1.32, 0.07, 0.05], BARE, [0, 0.42, side * 0.42], { bevel: 0.01 });
    kit.block([0.34, 0.06, 0.05], IRON, [0, 0.22, side * 0.46], { bevel: 0.01 });
    for (const end of SIDES) {
      kit.block([0.16, 0.46, 0.16], BRASS, [side * 0.59, 0.23, end * 0.37], { bevel: 0.03 });
      kit.block([0.1, 0.16, 0.04], IVORY, [side * 0.34, 0.3, end * 0.44]);
    }
  }
  return kit.build();
}
