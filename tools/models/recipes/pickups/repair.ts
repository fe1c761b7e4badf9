import { IVORY, paint, RUBBER, STEEL } from '../../shop/coats';
import { disc, marked, oblong, seams } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { block, pipe, rod, SIDES } from '../../shop/solids';
import { badge } from './badge';

export function repair(body: Part): void {
  const green = paint('#1fb894');
  const spanner = (u: number, v: number): number =>
    Math.max(
      Math.min(oblong(0.9, 0.17)(u, v), disc((Math.abs(u) - 0.95) / 0.42, v / 0.42) * 0.42),
      -oblong(0.3, 0.17)(Math.abs(u) - 1.2, v),
    );
  body.add(
    marked(green, badge(IVORY, spanner, -0.22, 0.22, 0.22)),
    block([0.92, 0.42, 0.44], [0, -0.2, 0], { bevel: 0.025 }),
  );
  body.add(
    marked(green, seams('x', [-0.36, 0.32], true)),
    block([0.95, 0.18, 0.47], [0, 0.1, 0], { bevel: 0.025, top: [0.94, 0.6] }),
  );
  body.add(
    STEEL,
    pipe(
      [
        [-0.2, 0.18, 0],
        [-0.17, 0.36, 0],
        [0.17, 0.36, 0],
        [0.2, 0.18, 0],
      ],
      0.024,
    ),
    SIDES.flatMap((x) => SIDES.map((z) => block([0.08, 0.14, 0.035], [x * 0.28, 0.01, z * 0.235], { bevel: 0.01 }))),
  );
  body.add(RUBBER, rod(0.042, 0.26, [0, 0.36, 0], { axis: 'x' }));
}
