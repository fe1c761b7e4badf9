import { type BufferGeometry, TorusGeometry } from 'three';
import type { SupplyKind } from '../../content/supplies';
import { BARE, BRASS, COPPER, IRON, IVORY, lit, paint, WOOD } from './finishes';
import { ALONG_X, ALONG_Z, around, Kit, SIDES } from './kit';

/** Each is about a tile across, round the origin. */
const SHAPES: Record<SupplyKind, (kit: Kit) => void> = {
  cog(kit) {
    kit.lathe(
      [
        [0.24, -0.08],
        [0.38, -0.08],
        [0.38, -0.07],
        [0.38, 0.07],
        [0.38, 0.08],
        [0.24, 0.08],
        [0.24, -0.08],
      ],
      BRASS,
      [0, 0, 0],
      { turn: ALONG_Z, sides: 20 },
    );
    around(10, (x, y, angle) =>
      kit.block([0.15, 0.16, 0.15], BRASS, [x * 0.43, y * 0.43, 0], { turn: [0, 0, -angle], top: [0.6, 1] }),
    );
    around(3, (_x, _y, angle) => kit.block([0.06, 0.52, 0.07], BRASS, [0, 0, 0], { turn: [0, 0, angle] }));
    kit.rod(0.1, 0.22, COPPER, [0, 0, 0], { turn: ALONG_Z });
  },
  umbrella(kit) {
    kit.lathe(
      [
        [0, 0.1],
        [0.54, 0],
        [0.46, 0.17],
        [0.27, 0.32],
        [0, 0.38],
      ],
      paint('#2fa9e6'),
      [0, 0.08, 0],
      { sides: 8 },
    );
    around(8, (x, z) => kit.ball(0.035, IVORY, [x * 0.54, 0.08, z * 0.54]));
    kit.rod(0.025, 0.98, BARE, [0, 0.1, 0], { sides: 6 });
    kit.hoop(0.1, 0.035, WOOD, [0.1, -0.38, 0], { arc: Math.PI, turn: [0, 0, Math.PI] });
  },
  bell(kit) {
    const silver = { ...BARE, colour: '#d3d0f2' };
    kit.lathe(
      [
        [0, 0.2],
        [0.4, 0],
        [0.44, 0.02],
        [0.33, 0.16],
        [0.26, 0.42],
        [0.2, 0.58],
        [0, 0.66],
      ],
      silver,
      [0, -0.32, 0],
    );
    kit.hoop(0.31, 0.025, BRASS, [0, -0.1, 0], { turn: ALONG_Z });
    kit.hoop(0.09, 0.03, BRASS, [0, 0.4, 0]);
    kit.ball(0.09, IRON, [0.05, -0.38, 0]);
  },
  girder(kit) {
    const steel = paint('#9db2bd');
    const turn = [0, 0, 0.5] as const;
    kit.block([1, 0.36, 0.06], steel, [0, 0, 0], { turn });
    for (const side of SIDES)
      kit.block([1, 0.07, 0.38], steel, [side * -0.095, side * 0.175, 0], { turn, bevel: 0.015 });
    for (const i of [-1, 0, 1]) kit.rod(0.075, 0.08, IRON, [i * 0.27, i * 0.148, 0], { turn: ALONG_Z });
  },
  lifebuoy(kit) {
    around(8, (_x, _y, angle, i) =>
      kit.add(new TorusGeometry(0.35, 0.135, 8, 3, Math.PI / 4), i % 2 ? IVORY : paint('#2fb957'), [0, 0, 0], {
        turn: [0, 0, angle],
      }),
    );
    kit.hoop(0.52, 0.018, { colour: '#d9c08a' }, [0, 0, 0]);
  },
  flare(kit) {
    const orange = paint('#f4661c');
    kit.rod(0.17, 0.56, IVORY, [0, 0, 0]);
    for (const y of [-0.14, 0.1]) kit.rod(0.175, 0.11, orange, [0, y, 0]);
    kit.rod(0.23, 0.3, orange, [0, 0.43, 0], { tip: 0 });
    around(4, (x, z, angle) =>
      kit.block([0.03, 0.3, 0.22], orange, [x * 0.24, -0.26, z * 0.24], {
        turn: [0, angle, 0],
        top: [1, 0.2],
        rake: -0.08,
      }),
    );
    kit.rod(0, 0.26, lit('#ffc14d', 4), [0, -0.42, 0], { tip: 0.11 });
  },
  ammo(kit) {
    kit.block([0.86, 0.36, 0.4], paint('#76852f'), [0, -0.24, 0], { bevel: 0.03 });
    kit.block([0.87, 0.08, 0.41], paint('#e4ea62'), [0, -0.24, 0]);
    for (const x of [-0.27, 0, 0.27]) {
      kit.rod(0.105, 0.32, BRASS, [x, 0.08, 0]);
      kit.lathe(
        [
          [0.1, 0],
          [0.08, 0.12],
          [0, 0.26],
        ],
        COPPER,
        [x, 0.24, 0],
        { sides: 10 },
      );
    }
  },
  repair(kit) {
    const green = paint('#1fae8c');
    kit.block([0.9, 0.4, 0.44], green, [0, -0.16, 0], { bevel: 0.03 });
    kit.block([0.92, 0.16, 0.46], green, [0, 0.13, 0], { bevel: 0.03, top: [0.92, 0.6] });
    kit.hoop(0.19, 0.035, BARE, [0, 0.2, 0], { arc: Math.PI });
    kit.block([0.28, 0.09, 0.46], IVORY, [0, -0.16, 0]);
    kit.block([0.09, 0.28, 0.46], IVORY, [0, -0.16, 0]);
  },
  magnet(kit) {
    const pink = paint('#e8408f');
    kit.hoop(0.29, 0.125, pink, [0, -0.08, 0], { arc: Math.PI, turn: [0, 0, Math.PI] });
    for (const side of SIDES) {
      kit.rod(0.125, 0.32, pink, [side * 0.29, 0.08, 0]);
      kit.rod(0.13, 0.2, BARE, [side * 0.29, 0.34, 0]);
    }
  },
  battery(kit) {
    kit.block([0.66, 0.72, 0.4], paint('#2c5bd0'), [0, -0.06, 0], { bevel: 0.04 });
    kit.block([0.7, 0.1, 0.44], IRON, [0, 0.3, 0], { bevel: 0.02 });
    for (const side of SIDES) {
      kit.rod(0.07, 0.14, side > 0 ? COPPER : BARE, [side * 0.19, 0.4, 0]);
      kit.block([0.09, 0.28, 0.42], lit('#ffe66b', 1.5), [side * 0.035, side * -0.11 - 0.07, 0], {
        turn: [0, 0, -0.5],
      });
    }
    kit.rod(0.02, 0.72, BARE, [0, 0.2, 0], { turn: ALONG_X });
  },
};

export function supplyModel(kind: SupplyKind): BufferGeometry {
  const kit = new Kit();
  SHAPES[kind](kit);
  return kit.build();
}
