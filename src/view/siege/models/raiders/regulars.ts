import { BARE, COPPER, IRON, paint, SOOT } from '../../../models/finishes';
import { ALONG_Z, Kit, SIDES } from '../../../models/kit';
import type { TankModel } from '../../../models/tank-model';
import { BACK, decal, disc, strut } from '../facets';
import { belt, chimney, gun, rivets, tyre, vent } from './gear';
import { EYE, eye, FURNACE, HAZARD, RED, stripes } from './marks';

/** A boxy dozer with a striped blade and a chimney. */
export function scrapper(): TankModel {
  const kit = new Kit(0.4);
  const body = paint('#7f9bbd');
  kit.block([0.68, 0.36, 0.96], body, [0, 0.3, 0.08], { bevel: 0.03, top: [1, 0.9], rake: 0.03 });
  for (const side of SIDES) {
    belt(kit, { x: side * 0.44, z: 0.1, length: 1, width: 0.25, height: 0.33, wheels: 3, hub: RED });
    kit.block([0.2, 0.05, 0.44], body, [side * 0.42, 0.39, 0.08], { bevel: 0.015 });
    rivets(kit, [side * 0.46, 0.415, -0.08], [side * 0.46, 0.415, 0.24], 3);
    strut(kit, [side * 0.25, 0.44, -0.3], [side * 0.3, 0.26, -0.54], 0.04, BARE);
    kit.block([0.03, 0.13, 0.32], RED, [side * 0.265, 0.6, 0], { turn: [0, 0, side * 0.14] });
    decal(kit, [0.13, 0.05], EYE, [side * 0.2, 0.36, 0.565], { turn: BACK });
  }
  kit.block([1.16, 0.06, 0.36], IRON, [0, 0.19, -0.53], { bevel: 0.015, turn: [-0.9, 0, 0] });
  stripes(kit, [0, 0.212, -0.557], [1.12, 0.32], 7, 0.9);
  for (let i = -2; i <= 2; i++) kit.block([0.1, 0.04, 0.12], BARE, [i * 0.25, 0.04, -0.68], { prow: 0.2 });
  kit.block([0.56, 0.28, 0.52], body, [0, 0.61, 0], { bevel: 0.03, top: [0.84, 0.8], rake: 0.03 });
  kit.block([0.27, 0.05, 0.25], RED, [0, 0.765, 0.05], { bevel: 0.015 });
  eye(kit, [0, 0.69, -0.2], 0.3);
  vent(kit, [-0.08, 0.486, 0.41], 0.34, 3);
  chimney(kit, [0.22, 0.46, 0.42], 0.065, 0.4, COPPER);
  gun(kit, 0.55, -0.22, -0.7, 0.048, body);
  return { geometry: kit.build(), muzzle: { height: 0.55, reach: 0.7 } };
}

/** A low amber dart on four fat wheels, with a red wing and a jet. */
export function skitter(): TankModel {
  const kit = new Kit(0.3);
  const body = paint('#ffb114');
  kit.block([0.74, 0.24, 1.24], body, [0, 0.3, -0.06], { bevel: 0.025, prow: 0.22, top: [0.8, 0.7], rake: 0.15 });
  kit.block([0.7, 0.1, 1.1], SOOT, [0, 0.15, -0.04], { prow: 0.4 });
  for (const side of SIDES) {
    tyre(kit, side * 0.38, -0.38, 0.17, 0.17, body);
    tyre(kit, side * 0.46, 0.3, 0.23, 0.23, body);
    kit.block([0.04, 0.34, 0.28], IRON, [side * 0.22, 0.56, 0.4], { top: [1, 0.5], rake: 0.12 });
    kit.block([0.03, 0.14, 0.26], body, [side * 0.42, 0.74, 0.53]);
    decal(kit, [0.05, 0.3], SOOT, [side * 0.1, 0.425, 0.34]);
    strut(kit, [side * 0.1, 0.36, -0.2], [side * 0.32, 0.18, -0.38], 0.03, BARE);
  }
  strut(kit, [-0.34, 0.17, -0.38], [0.34, 0.17, -0.38], 0.035, IRON);
  kit.block([0.84, 0.04, 0.2], RED, [0, 0.74, 0.53], { bevel: 0.012, turn: [-0.2, 0, 0] });
  kit.block([0.32, 0.17, 0.38], IRON, [0, 0.5, 0.02], { bevel: 0.025, prow: 0.65, top: [0.7, 0.7], rake: 0.04 });
  eye(kit, [0, 0.36, -0.44], 0.2);
  kit.rod(0.13, 0.22, BARE, [0, 0.36, 0.56], { turn: ALONG_Z, tip: 0.09, sides: 8 });
  disc(kit, 0.1, EYE, [0, 0.36, 0.675], { turn: BACK, sides: 8 });
  gun(kit, 0.51, -0.12, -0.6, 0.03, body);
  return { geometry: kit.build(), muzzle: { height: 0.51, reach: 0.6 } };
}

/** A turretless gun carriage: one long barrel wound with glowing coils, and two capacitors. */
export function lancer(): TankModel {
  const kit = new Kit(0.4);
  const body = paint('#8c2466');
  for (const side of SIDES) {
    belt(kit, { x: side * 0.46, z: 0.08, length: 1.12, width: 0.21, height: 0.25, wheels: 4, hub: body });
    kit.block([0.24, 0.1, 0.8], body, [side * 0.45, 0.31, 0.16], { bevel: 0.02, prow: 0.5, top: [0.7, 0.85] });
    strut(kit, [side * 0.26, 0.4, 0.42], [side * 0.26, 0.84, 0.42], 0.075, IRON, { sides: 6 });
    for (const y of [0.64, 0.76]) kit.rod(0.115, 0.05, COPPER, [side * 0.26, y, 0.42], { sides: 6 });
    kit.rod(0.08, 0.1, EYE, [side * 0.26, 0.88, 0.42], { sides: 6, tip: 0 });
  }
  kit.block([0.72, 0.2, 1.04], IRON, [0, 0.2, 0.08]);
  kit.block([0.84, 0.3, 1.1], body, [0, 0.43, 0.06], { bevel: 0.025, prow: 0.5, top: [0.7, 0.6], rake: 0.17 });
  kit.block([0.2, 0.2, 0.6], paint('#e2d5c2'), [0, 0.6, 0.1], { bevel: 0.03, top: [0.75, 0.9] });
  vent(kit, [0, 0.705, 0.2], 0.09, 4);
  eye(kit, [0, 0.42, -0.34], 0.32);
  gun(kit, 0.6, -0.2, -1.02, 0.038, IRON);
  for (const z of [-0.56, -0.68, -0.8]) kit.rod(0.08, 0.04, EYE, [0, 0.6, z], { turn: ALONG_Z, sides: 5, recoil: 0.2 });
  return { geometry: kit.build(), muzzle: { height: 0.6, reach: 1.02 } };
}

/** A black foundry on four plated tracks, with a ram, and a furnace in its back. */
export function anvil(): TankModel {
  const kit = new Kit(0.45);
  const body = paint('#363b3a');
  for (const side of SIDES) {
    belt(kit, { x: side * 0.48, length: 1.3, width: 0.32, height: 0.32, wheels: 4, hub: HAZARD });
    for (const end of SIDES) {
      kit.block([0.38, 0.24, 0.58], body, [side * 0.485, 0.44, end * 0.34], { bevel: 0.03, top: [0.8, 0.84] });
      kit.block([0.2, 0.04, 0.38], RED, [side * 0.51, 0.57, end * 0.34], { top: [0.85, 0.92] });
    }
    chimney(kit, [side * 0.22, 0.58, 0.52], 0.08, 0.48, IRON, FURNACE);
    rivets(kit, [side * 0.24, 0.94, -0.24], [side * 0.24, 0.94, 0.2], 4);
    rivets(kit, [side * 0.655, 0.42, -0.52], [side * 0.655, 0.42, 0.52], 6);
  }
  kit.block([0.66, 0.5, 1.2], body, [0, 0.37, 0.02], { top: [1, 0.92] });
  kit.block([0.66, 0.34, 0.3], HAZARD, [0, 0.3, -0.68], { bevel: 0.02, prow: 0.15 });
  kit.block([0.78, 0.34, 0.78], body, [0, 0.77, -0.02], { bevel: 0.04, top: [0.84, 0.82] });
  kit.rod(0.16, 0.07, HAZARD, [0, 0.97, 0.02], { sides: 6, tip: 0.13 });
  eye(kit, [0, 0.87, -0.35], 0.42);
  for (const y of [0.28, 0.37, 0.46]) decal(kit, [0.4, 0.05], FURNACE, [0, y, 0.615], { turn: BACK });
  gun(kit, 0.71, -0.38, -0.9, 0.07, body);
  return { geometry: kit.build(), muzzle: { height: 0.71, reach: 0.9 } };
}
