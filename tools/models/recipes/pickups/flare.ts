import { BRASS, IVORY, lit, paint } from '../../shop/coats';
import { marked, offBeat, where } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { lathe, plate, ring, rod, tube } from '../../shop/solids';

export function flare(body: Part): void {
  const orange = paint('#f8701e');
  const spiral = where(orange, ({ at }) => offBeat(at.y + (Math.atan2(at.x, at.z) / Math.PI) * 0.12, 0.24) - 0.06);
  body.add(marked(IVORY, spiral), rod(0.17, 0.54, [0, 0, 0], { sides: 16 }));
  body.add(
    orange,
    lathe(
      [
        [0.23, 0],
        [0.22, 0.03],
        [0.12, 0.19],
        [0.01, 0.3],
      ],
      [0, 0.26, 0],
      { sides: 16 },
    ),
    ring(4, (_sin, _cos, degrees) =>
      plate(
        [
          [0.16, -0.04],
          [0.35, -0.26],
          [0.35, -0.44],
          [0.16, -0.28],
        ],
        0.03,
        [0, 0, 0],
        { turn: [0, degrees, 0] },
      ),
    ),
  );
  body.add(
    BRASS,
    rod(0.185, 0.05, [0, -0.26, 0], { sides: 16 }),
    tube(0.08, 0.1, [0, -0.33, 0], { turn: [180, 0, 0], tip: 0.13 }),
  );
  body.add(
    lit('#ffa21e', 0.7),
    lathe(
      [
        [0.005, -0.2],
        [0.08, -0.06],
        [0.07, 0.02],
      ],
      [0, -0.35, 0],
      { sides: 8 },
    ),
  );
}
