import { BRASS, COPPER, IRON, IVORY, paint, ROPE } from '../../shop/coats';
import { band, marked, planks, seams, stroke } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { block, cut, hoop, lathe, row, SIDES } from '../../shop/solids';
import { badge } from './badge';

export function ammo(body: Part): void {
  const olive = marked(
    paint('#7f9232'),
    planks('y', 0.12),
    badge(
      paint('#eef26e'),
      stroke(
        [
          [-1, -0.3],
          [-0.5, 0.3],
          [0, -0.3],
          [0.5, 0.3],
          [1, -0.3],
        ],
        0.24,
      ),
      -0.28,
      0.2,
      0.2,
    ),
  );
  body.add(
    olive,
    cut(block([0.88, 0.38, 0.42], [0, -0.28, 0], { bevel: 0.015 }), block([0.78, 0.2, 0.32], [0, -0.08, 0])),
  );
  body.add(
    IRON,
    SIDES.map((side) => block([0.07, 0.4, 0.44], [side * 0.415, -0.28, 0], { bevel: 0.012 })),
  );
  body.add(
    ROPE,
    SIDES.map((side) => hoop(0.09, 0.02, [side * 0.46, -0.28, 0], { axis: 'x', sides: 8 })),
  );
  const round = marked(BRASS, band(COPPER, 'y', 0.2, 0.6), band(IVORY, 'y', 0.26, 0.3), seams('y', [0.2]));
  body.add(
    round,
    row(3, -0.26, 0.26, (x) =>
      lathe(
        [
          [0.11, -0.2],
          [0.11, 0.14],
          [0.092, 0.2],
          [0.088, 0.3],
          [0.055, 0.42],
          [0.008, 0.5],
        ],
        [x, 0, 0],
        { sides: 14 },
      ),
    ),
  );
}
