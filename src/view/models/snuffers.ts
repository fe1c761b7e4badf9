import type { EnemyKind } from '../../content/enemies';
import { BARE, COPPER, IRON, lit, paint, SOOT } from './finishes';
import { ALONG_X, ALONG_Z, type Finish, Kit, SIDES, type Triple } from './kit';
import { barrel, grille, stack, track, wheel } from './running-gear';
import { builtOnce, type TankModel } from './tank-model';

const EYE = lit('#ff2a14', 3.5);
const HAZARD = paint('#e9a823');
const RED = paint('#b5281e');

/** The red slit that every Snuffer has in place of a crew. */
function eye(kit: Kit, [x, y, z]: Triple, width: number): void {
  kit.block([width + 0.06, 0.09, 0.07], SOOT, [x, y, z]);
  kit.block([width, 0.045, 0.09], EYE, [x, y, z]);
}

function tailLights(kit: Kit, x: number, y: number, z: number): void {
  for (const side of SIDES) kit.block([0.13, 0.045, 0.04], EYE, [side * x, y, z]);
}

function rivets(kit: Kit, [x, y, z]: Triple, count: number, spacing: number, finish: Finish = BARE): void {
  for (let i = 0; i < count; i++) kit.block([0.03, 0.03, 0.03], finish, [x, y, z + (i - (count - 1) / 2) * spacing]);
}

/** A boxy dozer with a striped blade and a crooked chimney. */
function scrapper(): TankModel {
  const kit = new Kit(0.5);
  const body = paint('#6b7480');
  kit.block([0.8, 0.42, 1.1], body, [0, 0.36, 0.08], { bevel: 0.03, top: [1, 0.86], rake: 0.05 });
  for (const side of SIDES) {
    track(kit, { x: side * 0.54, z: 0.1, length: 1.18, width: 0.3, radius: 0.2, wheels: 3, hub: RED });
    kit.block([0.3, 0.05, 0.7], body, [side * 0.54, 0.49, 0.14], { bevel: 0.015 });
    kit.rod(0.035, 0.45, BARE, [side * 0.3, 0.42, -0.46], { turn: [-2, 0, 0] });
    kit.block([0.03, 0.16, 0.36], RED, [side * 0.315, 0.73, 0.02], { turn: [0, 0, side * 0.13] });
    rivets(kit, [side * 0.36, 0.575, 0.12], 6, 0.15);
  }
  for (let i = 0; i < 7; i++) {
    kit.block([0.198, 0.34, 0.06], i % 2 ? IRON : HAZARD, [(i - 3) * 0.198, 0.25, -0.63], {
      bevel: 0.01,
      turn: [0.3, 0, 0],
    });
    kit.block([0.08, 0.04, 0.1], BARE, [(i - 3) * 0.198, 0.07, -0.69], { prow: 0.3 });
  }
  kit.block([0.66, 0.34, 0.62], body, [0, 0.74, 0], { bevel: 0.03, top: [0.84, 0.8], rake: 0.02 });
  kit.block([0.3, 0.05, 0.3], RED, [0, 0.925, 0.03], { bevel: 0.015 });
  eye(kit, [0, 0.84, -0.25], 0.34);
  grille(kit, [-0.1, 0.575, 0.47], 0.4, 4);
  stack(kit, [0.27, 0.55, 0.47], 0.07, 0.48, COPPER);
  tailLights(kit, 0.24, 0.46, 0.62);
  barrel(kit, { y: 0.68, from: -0.28, to: -0.82, radius: 0.058, sleeve: body, band: RED });
  return { geometry: kit.build(), muzzle: { height: 0.68, reach: 0.82 } };
}

/** A low wedge on four fat wheels, with a tail fin and a jet. */
function skitter(): TankModel {
  const kit = new Kit(0.4);
  const body = paint('#e8a21c');
  kit.block([0.86, 0.3, 1.38], body, [0, 0.37, -0.02], { bevel: 0.025, prow: 0.4, top: [0.75, 0.62], rake: 0.2 });
  kit.block([0.6, 0.1, 1.1], IRON, [0, 0.2, 0]);
  for (const side of SIDES) {
    wheel(kit, [side * 0.56, 0.23, -0.42], 0.21, 0.22, body, 12);
    wheel(kit, [side * 0.56, 0.29, 0.38], 0.27, 0.28, body, 14);
    kit.block([0.04, 0.4, 0.36], IRON, [side * 0.28, 0.68, 0.48], { bevel: 0.01, top: [1, 0.5], rake: 0.12 });
    kit.block([0.06, 0.02, 0.5], SOOT, [side * 0.15, 0.525, 0.2]);
  }
  for (const z of [-0.42, 0.38]) kit.rod(0.04, 1.1, BARE, [0, 0.25, z], { turn: ALONG_X });
  kit.block([0.95, 0.035, 0.22], RED, [0, 0.89, 0.6], { bevel: 0.01, turn: [-0.2, 0, 0] });
  kit.block([0.44, 0.2, 0.5], IRON, [0, 0.61, 0.04], { bevel: 0.025, prow: 0.65, top: [0.7, 0.7], rake: 0.04 });
  eye(kit, [0, 0.42, -0.46], 0.26);
  kit.rod(0.15, 0.26, BARE, [0, 0.44, 0.6], { turn: ALONG_Z, tip: 0.11 });
  kit.rod(0.11, 0.02, EYE, [0, 0.44, 0.73], { turn: ALONG_Z });
  barrel(kit, { y: 0.62, from: -0.16, to: -0.78, radius: 0.038, sleeve: body, band: RED });
  return { geometry: kit.build(), muzzle: { height: 0.62, reach: 0.78 } };
}

/** A turretless gun carriage: one long barrel wound with glowing coils, and two tall capacitors. */
function lancer(): TankModel {
  const kit = new Kit(0.5);
  const body = paint('#8c2c58');
  for (const side of SIDES) {
    track(kit, { x: side * 0.56, length: 1.4, width: 0.26, radius: 0.14, wheels: 5, hub: body });
    kit.block([0.3, 0.12, 1.24], body, [side * 0.56, 0.39, 0], { bevel: 0.02, top: [0.7, 0.85] });
    kit.rod(0.1, 0.42, IRON, [side * 0.3, 0.78, 0.46]);
    for (const y of [0.72, 0.82, 0.92]) kit.rod(0.125, 0.035, COPPER, [side * 0.3, y, 0.46]);
    kit.ball(0.07, EYE, [side * 0.3, 1.02, 0.46]);
    eye(kit, [side * 0.24, 0.52, -0.36], 0.13);
    rivets(kit, [side * 0.56, 0.455, 0], 6, 0.18);
  }
  kit.block([0.9, 0.24, 1.34], IRON, [0, 0.26, 0], { bevel: 0.03 });
  kit.block([0.94, 0.36, 1.26], body, [0, 0.54, 0.04], { bevel: 0.025, prow: 0.72, top: [0.62, 0.5], rake: 0.2 });
  kit.block([0.24, 0.24, 0.7], paint('#d9cbb8'), [0, 0.7, 0.06], { bevel: 0.03, top: [0.7, 0.9] });
  grille(kit, [0, 0.825, 0.16], 0.12, 6);
  tailLights(kit, 0.25, 0.32, 0.67);
  barrel(kit, { y: 0.7, from: -0.28, to: -1.2, radius: 0.045, sleeve: IRON, band: COPPER });
  for (const z of [-0.62, -0.72, -0.82, -0.98]) kit.hoop(0.07, 0.018, EYE, [0, 0.7, z], { recoil: 0.2 });
  return { geometry: kit.build(), muzzle: { height: 0.7, reach: 1.2 } };
}

/** A walking foundry on four tracks, with a ram, slab skirts and a furnace in its back. */
function anvil(): TankModel {
  const kit = new Kit(0.55);
  const body = paint('#3a3f3c');
  const furnace = lit('#ff6a14', 3);
  for (const side of SIDES) {
    for (const end of SIDES) {
      track(kit, { x: side * 0.52, z: end * 0.37, length: 0.68, width: 0.36, radius: 0.18, wheels: 2, hub: HAZARD });
      kit.block([0.42, 0.24, 0.66], body, [side * 0.52, 0.5, end * 0.36], { bevel: 0.03, top: [0.8, 0.8] });
      kit.block([0.2, 0.02, 0.34], RED, [side * 0.56, 0.625, end * 0.36]);
      rivets(kit, [side * 0.715, 0.46, end * 0.36], 4, 0.14);
    }
    stack(kit, [side * 0.26, 0.65, 0.56], 0.085, 0.58, IRON);
    kit.rod(0.07, 0.06, furnace, [side * 0.26, 1.235, 0.56]);
    kit.block([0.08, 0.26, 0.6], RED, [side * 0.48, 0.88, -0.02], { bevel: 0.015, turn: [0, 0, side * 0.14] });
    eye(kit, [side * 0.25, 0.99, -0.37], 0.17);
  }
  kit.block([0.74, 0.54, 1.3], body, [0, 0.42, 0.02], { bevel: 0.03, top: [1, 0.9] });
  kit.block([0.66, 0.36, 0.24], HAZARD, [0, 0.32, -0.64], { bevel: 0.02, prow: 0.2 });
  kit.block([0.94, 0.38, 0.9], body, [0, 0.89, 0], { bevel: 0.04, top: [0.84, 0.82] });
  kit.rod(0.2, 0.07, IRON, [0, 1.1, 0.04], { sides: 8 });
  kit.hoop(0.1, 0.018, HAZARD, [0, 1.15, 0.04], { turn: ALONG_Z });
  kit.block([0.44, 0.2, 0.04], furnace, [0, 0.42, 0.655]);
  for (let i = -2; i <= 2; i++) kit.block([0.04, 0.24, 0.05], IRON, [i * 0.09, 0.42, 0.67]);
  kit.block([0.4, 0.26, 0.16], IRON, [0, 0.82, -0.46], { bevel: 0.03 });
  barrel(kit, { y: 0.82, from: -0.5, to: -1, radius: 0.088, sleeve: body, band: HAZARD });
  return { geometry: kit.build(), muzzle: { height: 0.82, reach: 1 } };
}

const MODELS: Record<EnemyKind, () => TankModel> = { scrapper, skitter, lancer, anvil };

export const snufferModel = builtOnce((kind: EnemyKind) => MODELS[kind]());
