import { COPPER, EYE, IRON, IVORY, paint, RED, RUBBER, SOOT, STEEL } from '../shop/coats';
import { band, marked, seams, snufferBadge, stencil, where } from '../shop/marks';
import { Plan } from '../shop/plan';
import { block, bothSides, pipe, profile, ring, rod, row, tube, wrap } from '../shop/solids';
import { grille, gunOf, type Vehicle, wheels } from './running-gear';

const AMBER = paint('#f2a81e');
const BLACK = paint('#27272c');
const MUZZLE = { height: 0.63, reach: 0.8 };

/** A low wedge on four fat wheels, with a wing and a jet. */
export function skitter(): Vehicle {
  const plan = new Plan({ grain: 1, mud: 0.36, rust: 0.35 });
  const { body, flanks } = plan;
  wheels(
    plan,
    0.57,
    0.25,
    [
      [-0.43, 0.235, 0.21],
      [0.38, 0.3, 0.27],
    ],
    AMBER,
  ).add(
    RUBBER,
    ring(10, (sin, cos, degrees) =>
      block([0.24, 0.024, 0.045], [0, cos * 0.153, sin * 0.153], { turn: [degrees, 0, 0], top: [0.9, 0.6] }),
    ),
  );

  const stripes = where(BLACK, ({ at, normal }) => (normal.y > 0.5 ? Math.abs(Math.abs(at.x) - 0.075) - 0.04 : 1));
  const shell = marked(AMBER, stripes, band(BLACK, 'y', 0, 0.27), seams('z', [-0.5, -0.2, 0.3], true));
  body.add(
    shell,
    wrap(
      bothSides([
        [0.14, 0.26, -0.74],
        [0.12, 0.31, -0.74],
        [0.33, 0.33, -0.2],
        [0.24, 0.5, -0.14],
        [0.39, 0.36, 0.56],
        [0.3, 0.52, 0.56],
        [0.28, 0.19, 0.5],
        [0.22, 0.19, -0.4],
      ]),
      0.014,
    ),
  );
  flanks.add(
    marked(AMBER, stencil(BLACK, snufferBadge, 'x', [0.48, 0.38, -0.05], 0.07)),
    wrap(
      [
        [0.3, 0.28, -0.17],
        [0.3, 0.47, -0.17],
        [0.47, 0.3, -0.15],
        [0.46, 0.45, -0.15],
        [0.3, 0.3, 0.12],
        [0.3, 0.49, 0.12],
        [0.45, 0.32, 0.06],
        [0.44, 0.46, 0.06],
      ],
      0.01,
    ),
  );
  flanks.add(SOOT, block([0.1, 0.1, 0.02], [0.4, 0.375, -0.166]));
  flanks
    .add(EYE, block([0.15, 0.035, 0.05], [0.105, 0.385, -0.56], { turn: [0, -24, 8] }))
    .add(IRON, block([0.19, 0.05, 0.1], [0.105, 0.39, -0.52], { turn: [0, -24, 8] }));
  flanks.add(
    RED,
    profile(
      [
        [-0.8, 0.2],
        [-0.62, 0.25],
        [-0.62, 0.21],
      ],
      0.42,
      0.21,
    ),
  );

  for (const [z, y] of [
    [-0.43, 0.235],
    [0.38, 0.3],
  ] as const) {
    flanks.add(
      STEEL,
      pipe(
        [
          [0.2, y, z - 0.1],
          [0.47, y, z],
          [0.2, y, z + 0.1],
        ],
        0.02,
        5,
      ),
    );
    flanks.add(
      marked(
        RED,
        seams(
          'y',
          row(7, y + 0.03, y + 0.2, (place) => place),
        ),
      ),
      pipe(
        [
          [0.44, y + 0.02, z],
          [0.22, y + 0.19, z],
        ],
        0.035,
        8,
      ),
    );
  }

  const y = MUZZLE.height;
  body.add(
    marked(BLACK, seams('z', [0.14], true), band(AMBER, 'z', -0.02, 0.05)),
    wrap(
      bothSides([
        [0.13, 0.52, -0.22],
        [0.23, 0.52, 0.05],
        [0.2, 0.52, 0.28],
        [0.08, 0.68, -0.15],
        [0.15, 0.71, 0.05],
        [0.13, 0.7, 0.22],
      ]),
      0.012,
    ),
  );
  flanks.add(EYE, block([0.02, 0.03, 0.14], [0.165, 0.64, -0.06], { turn: [0, 20, 20] }));
  body.add(IRON, rod(0.008, 0.4, [0.1, 0.88, 0.27], { sides: 4, turn: [18, 0, 0] }));
  grille(body, [0, 0.54, 0.42], 0.3, 4);
  flanks.add(
    BLACK,
    profile(
      [
        [0.3, 0.5],
        [0.52, 0.88],
        [0.68, 0.88],
        [0.56, 0.5],
      ],
      0.03,
      0.27,
    ),
  );
  body.add(
    marked(RED, stencil(IVORY, snufferBadge, 'y', [0, 0.9, 0.62], 0.09)),
    profile(
      [
        [0.47, 0.87],
        [0.55, 0.905],
        [0.76, 0.93],
        [0.56, 0.865],
      ],
      0.96,
      0,
    ),
  );
  flanks.add(
    AMBER,
    profile(
      [
        [0.45, 0.82],
        [0.5, 0.94],
        [0.79, 0.99],
        [0.76, 0.86],
      ],
      0.02,
      0.485,
    ),
  );
  body.add(
    marked(STEEL, band(COPPER, 'z', 0.66, 0.8), seams('z', [0.62, 0.66])),
    tube(0.12, 0.24, [0, 0.42, 0.64], { axis: 'z', turn: [0, 180, 0], tip: 0.155, sides: 14 }),
  );
  body.add(EYE, rod(0.1, 0.02, [0, 0.42, 0.71], { axis: 'z' }));

  body.add(marked(IRON, seams('z', [-0.26, -0.3, -0.34, -0.38])), rod(0.058, 0.26, [0, y, -0.3], { axis: 'z' }));
  gunOf(plan)
    .add(STEEL, rod(0.032, 0.36, [0, y, -0.54], { axis: 'z' }))
    .add(RED, tube(0.036, 0.1, [0, y, 0.05 - MUZZLE.reach], { axis: 'z', tip: 0.052 }));
  return { plan, muzzle: MUZZLE };
}
