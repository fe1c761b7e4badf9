import type { BufferGeometry } from 'three';
import { BRASS, COPPER, IRON, IVORY, lit, paint, STONE, WOOD } from './finishes';
import { ALONG_Z, around, Kit, SIDES } from './kit';

/** Heights above the ground. */
export const PLINTH_TOP = 0.62;
export const LAMP_HEIGHT = 2.5;

export function plinth(): BufferGeometry {
  const kit = new Kit(0.5);
  kit.block([1.94, 0.24, 1.94], STONE, [0, 0.12, 0], { bevel: 0.04 });
  kit.block([1.6, 0.4, 1.6], STONE, [0, 0.42, 0], { bevel: 0.04, top: [0.9, 0.9] });
  for (const x of SIDES) {
    for (const z of SIDES)
      kit.lathe(
        [
          [0.09, 0],
          [0.06, 0.18],
          [0.1, 0.24],
          [0, 0.28],
        ],
        IRON,
        [x * 0.84, 0.24, z * 0.84],
        { sides: 8 },
      );
  }
  return kit.build();
}

/** The tower, with its foot at the origin so that it can topple. It is slender, to hide little of the field. */
export function tower(): BufferGeometry {
  const kit = new Kit();
  const band = paint('#17908f');
  const girth = (course: number): number => 0.5 - course * 0.04;
  for (let course = 0; course < 5; course++) {
    kit.rod(girth(course), 0.3, course % 2 ? band : IVORY, [0, 0.15 + course * 0.3, 0], {
      tip: girth(course + 1),
      sides: 20,
    });
  }
  kit.rod(0.56, 0.08, STONE, [0, 0.04, 0], { sides: 20 });
  kit.block([0.22, 0.34, 0.1], WOOD, [0, 0.22, 0.46], { bevel: 0.02 });
  around(4, (x, z, angle, i) => {
    const course = i % 2 ? 2 : 3;
    const out = girth(course + 0.7);
    kit.block([0.09, 0.15, 0.04], lit('#ffc866', 1.6), [x * out, 0.15 + course * 0.3, z * out], {
      turn: [0, angle, 0],
    });
  });
  kit.lathe(
    [
      [0.3, 0],
      [0.48, 0.12],
      [0.48, 0.17],
      [0, 0.17],
    ],
    IRON,
    [0, 1.48, 0],
    { sides: 20 },
  );
  around(12, (x, z) => kit.rod(0.01, 0.18, BRASS, [x * 0.45, 1.74, z * 0.45], { sides: 4 }));
  kit.hoop(0.45, 0.014, BRASS, [0, 1.83, 0], { turn: ALONG_Z });
  around(6, (x, z) => kit.rod(0.016, 0.46, IRON, [x * 0.26, 1.88, z * 0.26], { sides: 4 }));
  kit.lathe(
    [
      [0, 0],
      [0.35, 0],
      [0.33, 0.04],
      [0.2, 0.17],
      [0.05, 0.26],
      [0.02, 0.42],
      [0, 0.44],
    ],
    COPPER,
    [0, 2.1, 0],
  );
  kit.ball(0.05, BRASS, [0, 2.43, 0]);
  return kit.build();
}

export function lens(): BufferGeometry {
  const kit = new Kit();
  for (let i = -2; i <= 2; i++) kit.rod(0.22 - Math.abs(i) * 0.03, 0.075, lit('#ffd27a', 5), [0, i * 0.085, 0]);
  return kit.build();
}
