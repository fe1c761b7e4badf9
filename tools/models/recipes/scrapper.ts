import { COPPER, EYE, HAZARD, IRON, IVORY, paint, RED, SOOT, STEEL } from '../shop/coats';
import { band, chevrons, marked, seams, snufferBadge, stencil } from '../shop/marks';
import { Plan } from '../shop/plan';
import { block, cut, hoop, pipe, profile, rod, row, tube } from '../shop/solids';
import { chimney, grille, gunOf, tracks, type Vehicle } from './running-gear';

const GREY = paint('#7d8896');
const PATCH = marked(paint('#9a6238'), seams('y', [0.7], true));
const MUZZLE = { height: 0.68, reach: 0.86 };

/** A boxy dozer of patched plate, with a striped blade and a crooked chimney. */
export function scrapper(): Vehicle {
  const plan = new Plan({ grain: 1, mud: 0.42, rust: 0.7 });
  const { body, flanks } = plan;
  tracks(
    plan,
    0.55,
    0.3,
    [
      [
        [-0.3, 0.2, 0.16],
        [0.08, 0.17, 0.13],
        [0.48, 0.24, 0.2],
      ],
    ],
    RED,
  );
  body.add(
    marked(GREY, seams('z', [-0.3, 0.34], true), seams('y', [0.3], true)),
    block([0.8, 0.44, 1.14], [0, 0.36, 0.08], { bevel: 0.025, top: [1, 0.86], rake: 0.05 }),
  );
  flanks.add(
    marked(GREY, band(RED, 'z', 0.2, 0.34), seams('z', [-0.1, 0.17], true)),
    profile(
      [
        [-0.42, 0.42],
        [-0.3, 0.48],
        [0.62, 0.54],
        [0.72, 0.46],
        [0.7, 0.44],
        [0.61, 0.5],
        [-0.29, 0.44],
        [-0.41, 0.4],
      ],
      0.32,
      0.55,
    ),
  );

  const blade = marked(HAZARD, chevrons(paint('#26262a'), 0.26), band(STEEL, 'y', 0, 0.1), seams('y', [0.1], true));
  body.add(
    blade,
    profile(
      [
        [-0.76, 0.05],
        [-0.67, 0.15],
        [-0.64, 0.27],
        [-0.66, 0.38],
        [-0.71, 0.45],
        [-0.67, 0.46],
        [-0.58, 0.37],
        [-0.56, 0.2],
        [-0.62, 0.06],
      ],
      1.36,
      0,
    ),
  );
  flanks.add(
    IRON,
    profile(
      [
        [-0.77, 0.04],
        [-0.72, 0.47],
        [-0.6, 0.42],
        [-0.54, 0.2],
        [-0.6, 0.04],
      ],
      0.035,
      0.695,
    ),
  );
  flanks.add(
    STEEL,
    row(3, 0.11, 0.55, (x) =>
      profile(
        [
          [-0.84, 0.03],
          [-0.72, 0.1],
          [-0.7, 0.04],
        ],
        0.09,
        x,
      ),
    ),
  );
  flanks
    .add(
      RED,
      pipe(
        [
          [0.3, 0.6, -0.26],
          [0.3, 0.49, -0.45],
        ],
        0.042,
        8,
      ),
    )
    .add(
      STEEL,
      pipe(
        [
          [0.3, 0.5, -0.44],
          [0.3, 0.38, -0.62],
        ],
        0.022,
      ),
    );

  const cab = marked(
    GREY,
    seams('y', [0.62], true),
    seams('z', [0.2]),
    stencil(IVORY, snufferBadge, 'z', [-0.06, 0.77, 0.3], 0.085),
  );
  body.add(
    cab,
    cut(
      block([0.68, 0.37, 0.64], [0, 0.755, 0], { bevel: 0.025, top: [0.84, 0.8], rake: 0.02 }),
      block([0.42, 0.085, 0.12], [0, 0.845, -0.27]),
    ),
  );
  body
    .add(SOOT, block([0.42, 0.085, 0.02], [0, 0.845, -0.215]))
    .add(EYE, block([0.36, 0.045, 0.04], [0, 0.845, -0.24]));
  body.add(IRON, block([0.5, 0.025, 0.13], [0, 0.905, -0.27], { turn: [-14, 0, 0] }));
  flanks.add(
    marked(RED, stencil(IVORY, snufferBadge, 'x', [0.34, 0.75, -0.03], 0.07), seams('z', [0.1], true)),
    block([0.04, 0.22, 0.4], [0.325, 0.75, 0], { bevel: 0.01, turn: [0, 0, 8] }),
  );
  body.add(marked(RED, seams('z', [-0.09, 0.13], true)), block([0.32, 0.05, 0.32], [0, 0.95, 0.04], { bevel: 0.015 }));
  body.add(
    STEEL,
    pipe(
      [
        [-0.06, 0.97, 0.04],
        [-0.06, 1.01, 0.04],
        [0.06, 1.01, 0.04],
        [0.06, 0.97, 0.04],
      ],
      0.011,
      4,
    ),
  );
  body.add(PATCH, block([0.17, 0.15, 0.02], [0.17, 0.73, 0.31], { turn: [-7, 0, 6] }));

  grille(body, [-0.1, 0.585, 0.47], 0.42, 4);
  body.add(
    COPPER,
    pipe(
      [
        [0.28, 0.55, 0.48],
        [0.28, 0.78, 0.48],
        [0.34, 0.88, 0.52],
      ],
      0.06,
      10,
    ),
  );
  chimney(body, COPPER, [0.34, 0.87, 0.52], 0.06, 0.17);
  flanks
    .add(EYE, block([0.14, 0.045, 0.04], [0.25, 0.48, 0.63]))
    .add(IRON, block([0.18, 0.085, 0.05], [0.25, 0.48, 0.615]));
  body.add(
    IRON,
    rod(0.07, 0.36, [0, 0.3, 0.67], { axis: 'x' }),
    hoop(0.05, 0.016, [0, 0.2, 0.72], { axis: 'x', sides: 8, corners: 4 }),
  );
  body.add(
    marked(paint('#5d6b3c'), seams('z', [0.24, 0.42])),
    rod(0.095, 0.3, [-0.55, 0.615, 0.33], { axis: 'z', bevel: 0.015 }),
  );
  flanks.add(
    PATCH,
    row(3, -0.18, 0.02, (z) => block([0.24, 0.025, 0.17], [0.55, 0.52 + z * 0.25, z], { turn: [-12, z * 90, 0] })),
  );

  body.add(IRON, block([0.24, 0.14, 0.17], [0, MUZZLE.height, -0.34], { bevel: 0.02, axis: 'z', top: [0.75, 0.8] }));
  gunOf(plan)
    .add(
      marked(GREY, band(RED, 'z', -0.66, -0.58)),
      rod(0.06, 0.42, [0, MUZZLE.height, -0.56], { axis: 'z', sides: 12 }),
    )
    .add(IRON, tube(0.08, 0.13, [0, MUZZLE.height, 0.065 - MUZZLE.reach], { axis: 'z', sides: 8 }));
  return { plan, muzzle: MUZZLE };
}
