import { BRASS, IRON, paint, ROPE, STEEL } from '../../shop/coats';
import { band, lampBadge, marked } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { ball, hoop, lathe, pipe, rod } from '../../shop/solids';
import { badge } from './badge';

export function bell(body: Part): void {
  const silver = marked(
    { ...STEEL, colour: '#d9d6fa', metal: 0.55 },
    band(BRASS, 'y', -0.24, -0.19),
    band(BRASS, 'y', 0.16, 0.19),
    badge(paint('#5148b8'), lampBadge, 0, 0.27, 0.14),
  );
  body.add(
    silver,
    lathe(
      [
        [0.2, 0.3],
        [0.38, 0],
        [0.44, 0],
        [0.43, 0.05],
        [0.34, 0.15],
        [0.28, 0.32],
        [0.255, 0.5],
        [0.2, 0.6],
        [0.08, 0.65],
      ],
      [0, -0.32, 0],
      { sides: 22 },
    ),
  );
  body.add(BRASS, hoop(0.085, 0.03, [0, 0.41, 0], { axis: 'z' }), rod(0.09, 0.04, [0, 0.34, 0]));
  body
    .add(
      IRON,
      ball(0.08, [0.06, -0.35, 0]),
      pipe(
        [
          [0, 0, 0],
          [0.06, -0.33, 0],
        ],
        0.022,
      ),
    )
    .add(
      ROPE,
      pipe(
        [
          [0.06, -0.4, 0],
          [0.1, -0.52, 0],
        ],
        0.028,
      ),
    );
}
