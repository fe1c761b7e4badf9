import { cycle } from '../../sim/lists';
import type { Seat } from '../../sim/state';
import { BARE, BRASS, COPPER, IRON, IVORY, lit, paint, RUBBER, WOOD } from './finishes';
import { ALONG_X, ALONG_Z, around, Kit, SIDES } from './kit';
import { barrel, grille, stack, track } from './running-gear';
import { builtOnce, type TankModel } from './tank-model';

const LIVERIES = ['#12a39c', '#4a5fd8'];
const MUZZLE = { height: 0.72, reach: 1.0 };

/** The players' tank, built by boatwrights: a launch's prow, a diving-bell turret and a lantern at the stern. */
function build(seat: Seat): TankModel {
  const livery = cycle(LIVERIES, seat);
  const kit = new Kit(0.5);
  const hull = paint(livery);

  kit.block([0.78, 0.26, 1.2], hull, [0, 0.25, 0.04], { bevel: 0.03 });
  kit.block([0.98, 0.22, 0.92], hull, [0, 0.47, 0.2], { bevel: 0.025, top: [0.86, 0.94] });
  kit.block([0.92, 0.3, 0.5], hull, [0, 0.42, -0.47], { bevel: 0.025, prow: 0.35, top: [0.9, 0.55], rake: 0.12 });
  kit.block([0.06, 0.32, 0.3], BRASS, [0, 0.42, -0.6], { bevel: 0.012, top: [1, 0.5], rake: 0.17 });
  grille(kit, [0, 0.585, 0.5], 0.36, 4);

  for (const side of SIDES) {
    const x = side * 0.55;
    track(kit, { x, length: 1.4, width: 0.3, radius: 0.17, wheels: 4, hub: IVORY });
    kit.block([0.34, 0.05, 1.12], hull, [x, 0.43, 0], { bevel: 0.015 });
    for (const end of SIDES)
      kit.block([0.34, 0.04, 0.2], IVORY, [x, 0.395, end * 0.63], { bevel: 0.012, turn: [end * 0.45, 0, 0] });
    for (const z of [-0.35, 0, 0.35]) kit.block([0.03, 0.13, 0.33], hull, [side * 0.71, 0.37, z], { bevel: 0.01 });
    kit.rod(0.06, 0.1, BRASS, [x, 0.52, -0.44], { turn: ALONG_Z, tip: 0.075 });
    kit.ball(0.058, lit('#ffe9b0'), [x, 0.52, -0.48]);
    kit.ball(0.03, lit('#ffb24d'), [side * 0.32, 0.47, 0.665]);
    stack(kit, [side * 0.3, 0.52, 0.52], 0.05, 0.2, COPPER);
    kit.hoop(0.045, 0.014, IRON, [side * 0.2, 0.26, 0.66], { turn: [0, Math.PI / 2, 0] });
  }
  kit.block([0.2, 0.12, 0.36], WOOD, [-0.58, 0.515, 0.2], { bevel: 0.012 });
  for (const z of [0.1, 0.3]) kit.block([0.21, 0.13, 0.025], IRON, [-0.58, 0.515, z]);
  for (const y of [0.475, 0.515, 0.555])
    kit.hoop(0.085, 0.024, { colour: '#cdb27c' }, [0.58, y, 0.24], { turn: ALONG_Z });

  kit.rod(0.36, 0.05, RUBBER, [0, 0.59, -0.02], { sides: 18 });
  const dome = [
    [0.33, 0],
    [0.385, 0.04],
    [0.385, 0.13],
    [0.35, 0.22],
    [0.27, 0.29],
    [0.14, 0.325],
    [0, 0.33],
  ] as const;
  kit.lathe(dome, IVORY, [0, 0.6, -0.02], { sides: 20 });
  kit.rod(0.392, 0.055, hull, [0, 0.66, -0.02], { sides: 20 });
  around(14, (x, z) => kit.block([0.025, 0.025, 0.025], BRASS, [x * 0.393, 0.66, z * 0.393 - 0.02]));
  for (const yaw of [-1.45, -0.5, 0.5, 1.45]) {
    const at = [Math.sin(yaw) * 0.36, 0.78, Math.cos(yaw) * 0.36 - 0.02] as const;
    kit.hoop(0.052, 0.016, BRASS, at, { turn: [-0.35, yaw, 0] });
    kit.ball(0.048, { colour: '#12343f', metal: 0.6, rough: 0.15 }, at, { turn: [-0.35, yaw, 0], scale: [1, 1, 0.4] });
  }
  kit.lathe(
    [
      [0.16, 0],
      [0.16, 0.05],
      [0.12, 0.08],
      [0, 0.09],
    ],
    hull,
    [0, 0.9, 0],
  );
  kit.hoop(0.06, 0.012, BRASS, [0, 1, 0], { turn: ALONG_Z });
  kit.block([0.3, 0.2, 0.16], hull, [0, MUZZLE.height, -0.39], { bevel: 0.03 });
  kit.rod(0.05, 0.36, BARE, [0, MUZZLE.height, -0.39], { turn: ALONG_X });
  barrel(kit, { y: MUZZLE.height, from: -0.44, to: -MUZZLE.reach, radius: 0.052, sleeve: IVORY, band: BRASS });

  // One pennant for player one and two for player two, so that colour isn't the only difference.
  kit.rod(0.012, 0.85, IRON, [-0.42, 0.95, 0.56], { sides: 4 });
  for (let i = 0; i <= seat; i++) {
    kit.block([0.11, 0.26, 0.012], lit(livery, 0.5), [-0.55, 1.31 - i * 0.14, 0.56], {
      turn: [0, 0, Math.PI / 2],
      top: [0.1, 1],
    });
  }
  kit.rod(0.05, 0.11, lit('#ffc866', 3), [0, 0.52, 0.7]);
  kit.rod(0.075, 0.05, BRASS, [0, 0.6, 0.7], { tip: 0.02 });
  kit.rod(0.065, 0.025, BRASS, [0, 0.455, 0.7]);
  return { geometry: kit.build(), muzzle: MUZZLE };
}

export const keeper = builtOnce(build);
