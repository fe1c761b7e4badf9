import { COPPER, EYE, IRON, IVORY, paint, RUBBER, SOOT, STEEL } from '../shop/coats';
import { band, marked, seams, snufferBadge, stencil } from '../shop/marks';
import { Plan } from '../shop/plan';
import { ball, block, bothSides, hoop, lathe, pipe, profile, rod, row, tube, wrap } from '../shop/solids';
import { type Axle, grille, gunOf, tracks, type Vehicle } from './running-gear';

const PLUM = paint('#862a55');
const BONE = paint('#ddd0bd');
const MUZZLE = { height: 0.7, reach: 1.22 };

/** A turretless gun carriage: one long barrel wound with glowing coils, fed by two tall capacitors. */
export function lancer(): Vehicle {
  const plan = new Plan({ grain: 1, mud: 0.34, rust: 0.4 });
  const { body, flanks } = plan;
  tracks(plan, 0.57, 0.26, [row(5, -0.56, 0.56, (z): Axle => [z, 0.165, 0.125])], BONE);
  flanks.add(
    marked(PLUM, band(BONE, 'z', -0.5, -0.4), band(BONE, 'z', -0.36, -0.33), seams('z', [-0.2, 0.14, 0.44], true)),
    wrap(
      [
        [0.42, 0.34, -0.74],
        [0.66, 0.34, -0.66],
        [0.71, 0.3, -0.45],
        [0.71, 0.3, 0.68],
        [0.42, 0.34, 0.68],
        [0.42, 0.47, -0.42],
        [0.62, 0.45, -0.4],
        [0.62, 0.45, 0.58],
        [0.42, 0.47, 0.58],
      ],
      0.012,
    ),
  );
  body.add(
    marked(PLUM, seams('x', [-0.15, 0.15], true)),
    profile(
      [
        [-0.7, 0.36],
        [-0.56, 0.14],
        [0.56, 0.14],
        [0.66, 0.38],
      ],
      0.86,
      0,
    ),
  );
  flanks.add(STEEL, hoop(0.04, 0.014, [0.28, 0.27, -0.67], { axis: 'x', sides: 8, corners: 4 }));
  const casemate = marked(
    PLUM,
    seams('z', [-0.3, 0.26], true),
    seams('y', [0.47]),
    [1, -1].map((side) => stencil(IVORY, snufferBadge, 'x', [side * 0.37, 0.58, 0.06], 0.08)),
  );
  body.add(
    casemate,
    wrap(
      bothSides([
        [0.24, 0.37, -0.68],
        [0.45, 0.38, -0.2],
        [0.45, 0.38, 0.64],
        [0.17, 0.68, -0.16],
        [0.3, 0.71, 0.04],
        [0.3, 0.71, 0.3],
        [0.4, 0.55, 0.64],
      ]),
      0.014,
    ),
  );
  flanks
    .add(IRON, block([0.16, 0.09, 0.16], [0.22, 0.53, -0.33], { bevel: 0.012 }))
    .add(EYE, block([0.11, 0.04, 0.03], [0.22, 0.535, -0.405]));
  flanks.add(EYE, block([0.14, 0.045, 0.03], [0.26, 0.44, 0.66]));
  body.add(
    marked(
      SOOT,
      seams(
        'x',
        row(5, -0.1, 0.1, (x) => x),
      ),
    ),
    block([0.26, 0.14, 0.04], [0, 0.46, 0.655]),
  );

  const y = MUZZLE.height;
  body.add(
    marked(BONE, seams('z', [-0.14, 0.32], true)),
    block([0.26, 0.26, 0.76], [0, 0.71, 0.07], { bevel: 0.025, top: [0.68, 0.9] }),
  );
  grille(body, [0, 0.842, 0.1], 0.12, 6);
  flanks.add(IRON, rod(0.115, 0.16, [0.3, 0.62, 0.47], { bevel: 0.02, sides: 12 }));
  flanks.add(
    marked(
      COPPER,
      seams(
        'y',
        row(9, 0.72, 0.94, (place) => place),
      ),
    ),
    rod(0.085, 0.3, [0.3, 0.82, 0.47], { sides: 12 }),
  );
  flanks.add(
    BONE,
    row(3, 0.76, 0.96, (place) =>
      lathe(
        [
          [0.13, -0.012],
          [0.08, 0.022],
        ],
        [0.3, place, 0.47],
        { sides: 12 },
      ),
    ),
  );
  flanks.add(EYE, ball(0.068, [0.3, 1.04, 0.47]));
  flanks.add(
    RUBBER,
    pipe(
      [
        [0.3, 0.68, 0.38],
        [0.28, 0.77, 0.24],
        [0.2, 0.79, 0.1],
        [0.1, 0.76, 0.04],
      ],
      0.022,
    ),
  );

  body.add(IRON, rod(0.095, 0.2, [0, y, -0.38], { axis: 'z', tip: 0.075, sides: 8 }));
  gunOf(plan)
    .add(IRON, rod(0.042, 0.7, [0, y, -0.78], { axis: 'z' }))
    .add(
      EYE,
      row(4, -0.6, -0.96, (z) => rod(0.062, 0.035, [0, y, z], { axis: 'z' })),
    )
    .add(
      COPPER,
      row(4, -0.565, -0.925, (z) => rod(0.074, 0.03, [0, y, z], { axis: 'z' })),
    )
    .add(
      STEEL,
      tube(0.06, 0.16, [0, y, 0.08 - MUZZLE.reach], { axis: 'z', tip: 0.045, sides: 8 }),
      [1, -1].map((side) => block([0.016, 0.04, 0.62], [side * 0.08, y, -0.84])),
    );
  return { plan, muzzle: MUZZLE };
}
