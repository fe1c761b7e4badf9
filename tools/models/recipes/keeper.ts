import { BRASS, COPPER, GLASS, IRON, IVORY, lit, paint, ROPE, RUBBER, STEEL, WOOD } from '../shop/coats';
import { band, disc, lampBadge, marked, planks, seams, stencil, where } from '../shop/marks';
import { type Coat, Plan } from '../shop/plan';
import {
  ball,
  block,
  bothSides,
  hoop,
  lathe,
  pipe,
  plate,
  profile,
  ring,
  rod,
  row,
  type Triple,
  tube,
  wrap,
} from '../shop/solids';
import { grille, gunOf, tracks, type Vehicle } from './running-gear';

const LIVERY: Coat = { ...paint('#14a8a0'), livery: 1 };
const MUZZLE = { height: 0.74, reach: 1.02 };
/** The deck's edge on the right, from stern to bow. */
const SHEER: Triple[] = [
  [0.37, 0.55, 0.66],
  [0.42, 0.55, 0.3],
  [0.42, 0.55, -0.2],
  [0.29, 0.565, -0.54],
  [0, 0.59, -0.8],
];

function hull({ body, flanks }: Plan): void {
  const deck = where(marked(WOOD, planks('x', 0.075)), ({ normal }) => 0.95 - normal.y);
  const strakes = marked(
    LIVERY,
    band(IVORY, 'y', 0.44, 0.5),
    seams('y', [0.26, 0.35, 0.435]),
    stencil(IVORY, lampBadge, 'z', [0, 0.33, 0.64], 0.13),
    deck,
  );
  body.add(
    strakes,
    wrap(bothSides([...SHEER, [0.32, 0.15, 0.6], [0.33, 0.15, -0.25], [0.16, 0.17, -0.48], [0, 0.2, -0.62]]), 0.012),
  );
  flanks.add(
    BRASS,
    pipe([[0, 0.555, 0.675], ...SHEER.map(([x, y, z]): Triple => [x * 1.02, y + 0.005, z * 1.02])], 0.02),
  );
  body.add(
    BRASS,
    pipe(
      [
        [0, 0.18, -0.63],
        [0, 0.6, -0.825],
      ],
      0.026,
    ),
    ball(0.04, [0, 0.63, -0.83], { sides: 8 }),
  );
  grille(body, [0, 0.568, 0.52], 0.3, 4);

  flanks.add(
    IRON,
    rod(0.018, 0.06, [0.13, 0.6, -0.58], { sides: 6 }),
    block([0.025, 0.02, 0.12], [0.13, 0.635, -0.58]),
  );
  flanks.add(IRON, hoop(0.04, 0.013, [0.24, 0.22, 0.65], { axis: 'x', sides: 8, corners: 4 }));
  // Cowl ventilators, with their mouths astern, where the player sees them.
  flanks.add(COPPER, rod(0.045, 0.2, [0.27, 0.66, 0.5]), ball(0.056, [0.27, 0.77, 0.5]));
  flanks.add(COPPER, tube(0.05, 0.1, [0.27, 0.785, 0.565], { axis: 'z', turn: [0, 180, 0], tip: 0.082 }));

  body.add(lit('#ffa42e', 0.8), rod(0.048, 0.11, [0, 0.66, 0.7], { tip: 0.058, sides: 6 }));
  body.add(
    BRASS,
    rod(0.08, 0.06, [0, 0.745, 0.7], { tip: 0.015, sides: 6 }),
    rod(0.03, 0.06, [0, 0.58, 0.7], { tip: 0.066, sides: 6 }),
  );
}

function sponsons(plan: Plan): void {
  const { body, flanks } = plan;
  tracks(
    plan,
    0.555,
    0.29,
    [
      [
        [-0.56, 0.25, 0.115],
        [-0.32, 0.18, 0.14],
        [-0.01, 0.18, 0.14],
        [0.3, 0.18, 0.14],
        [0.56, 0.24, 0.125],
      ],
    ],
    IVORY,
  );
  const guard = marked(
    LIVERY,
    band(IVORY, 'z', -0.8, -0.56),
    band(IVORY, 'z', 0.56, 0.8),
    seams('z', [-0.5, -0.17, 0.17, 0.48], true),
  );
  flanks.add(
    guard,
    profile(
      [
        [-0.74, 0.33],
        [-0.68, 0.43],
        [-0.54, 0.48],
        [0.54, 0.48],
        [0.68, 0.43],
        [0.74, 0.33],
        [0.72, 0.32],
        [0.66, 0.405],
        [0.53, 0.44],
        [-0.53, 0.44],
        [-0.66, 0.405],
        [-0.72, 0.32],
      ],
      0.32,
      0.555,
    ),
  );
  const ports = [-0.33, 0, 0.33].flatMap((z) => [
    stencil(BRASS, disc, 'x', [0.72, 0.39, z], 0.052),
    stencil(GLASS, disc, 'x', [0.72, 0.39, z], 0.035),
  ]);
  flanks.add(
    marked(LIVERY, ports),
    row(3, -0.33, 0.33, (z) => block([0.035, 0.17, 0.32], [0.712, 0.385, z], { bevel: 0.012 })),
  );
  flanks.add(
    BRASS,
    lathe(
      [
        [0.025, -0.07],
        [0.06, -0.03],
        [0.072, 0.05],
      ],
      [0.555, 0.545, -0.45],
      { axis: 'z', sides: 10 },
    ),
  );
  flanks.add(lit('#ffeab8'), rod(0.058, 0.03, [0.555, 0.545, -0.505], { axis: 'z', tip: 0.035 }));
  flanks.add(lit('#ff9420', 0.5), block([0.1, 0.035, 0.03], [0.555, 0.445, 0.68], { turn: [-50, 0, 0] }));

  const chest = marked(
    WOOD,
    planks('x', 0.06),
    band(IRON, 'z', 0.07, 0.1),
    band(IRON, 'z', 0.3, 0.33),
    seams('y', [0.575]),
  );
  body.add(chest, block([0.2, 0.14, 0.38], [-0.575, 0.55, 0.2], { bevel: 0.015 }));
  body.add(
    ROPE,
    [0.5, 0.54, 0.58].map((y, turn) => hoop(0.1 - turn * 0.012, 0.025, [0.575, y, 0.27], { sides: 10 })),
  );
  flanks.add(RUBBER, rod(0.04, 0.26, [0.6, 0.515, -0.17], { axis: 'z', sides: 8 }));
}

function turret(plan: Plan): void {
  const { body } = plan;
  const dome = marked(IVORY, band(LIVERY, 'y', 0.6, 0.69), seams('y', [0.695], true), seams('x', [0]));
  body.add(IRON, rod(0.34, 0.06, [0, 0.585, 0], { sides: 16 }));
  body.add(
    dome,
    lathe(
      [
        [0.33, 0],
        [0.38, 0.03],
        [0.385, 0.13],
        [0.355, 0.22],
        [0.29, 0.29],
        [0.19, 0.335],
      ],
      [0, 0.61, 0],
      { sides: 24 },
    ),
  );
  const port = (yaw: number, size: number): void => {
    const place = (solid: ReturnType<typeof rod>): ReturnType<typeof rod> =>
      solid.rotate([20, 0, 0]).translate([0, 0.805, -0.352]).rotate([0, yaw, 0]);
    plan.flanks.add(BRASS, place(tube(size, 0.06, [0, 0, 0], { axis: 'z', sides: 12 })));
    plan.flanks.add(
      marked(
        GLASS,
        where(lit('#8fe6e0', 0.25), ({ at }) => Math.abs(at.y - 0.83) - 0.008),
      ),
      place(rod(size * 0.75, 0.036, [0, 0, 0], { axis: 'z', sides: 8 })),
    );
  };
  for (const yaw of [-52, -100, -152]) port(yaw, 0.075);

  body.add(
    marked(LIVERY, seams('z', [0.12])),
    lathe(
      [
        [0.19, 0],
        [0.19, 0.04],
        [0.15, 0.07],
        [0.06, 0.085],
      ],
      [0, 0.935, 0],
      { sides: 16 },
    ),
  );
  body.add(
    BRASS,
    hoop(0.085, 0.013, [0, 1.05, 0], { sides: 12, corners: 4 }),
    rod(0.018, 0.06, [0, 1.035, 0], { sides: 6 }),
  );
  body.add(
    BRASS,
    ring(2, (_sin, _cos, degrees) => block([0.17, 0.014, 0.014], [0, 1.05, 0], { turn: [0, degrees / 2 + 45, 0] })),
  );
  body.add(IRON, rod(0.025, 0.14, [0, 0.97, 0.195], { axis: 'x', sides: 6 }));

  const y = MUZZLE.height;
  body.add(
    marked(LIVERY, seams('z', [-0.44], true)),
    block([0.27, 0.2, 0.22], [0, y, -0.38], { bevel: 0.025, axis: 'z', top: [0.8, 0.8] }),
  );
  body.add(IVORY, rod(0.082, 0.16, [0, y, -0.54], { axis: 'z', tip: 0.072, sides: 12, bevel: 0.012 }));
  gunOf(plan)
    .add(
      marked(STEEL, band(LIVERY, 'z', -0.8, -0.74), band(LIVERY, 'z', -0.72, -0.7)),
      rod(0.054, 0.44, [0, y, -0.7], { axis: 'z', tip: 0.048, sides: 12 }),
    )
    .add(
      BRASS,
      tube(0.058, 0.13, [0, y, 0.065 - MUZZLE.reach], { axis: 'z', tip: 0.082, sides: 12 }),
      rod(0.066, 0.03, [0, y, -0.885], { axis: 'z', sides: 12 }),
    );
}

/** One pennant for player one and two for player two, so that colour isn't the only difference. */
function pennants(plan: Plan): void {
  const cloth = marked({ ...LIVERY, rough: 0.9, chips: 0 }, band(IVORY, 'x', -0.47, -0.43));
  plan.body
    .add(IRON, rod(0.012, 0.86, [-0.37, 0.98, 0.63], { sides: 5 }))
    .add(BRASS, ball(0.022, [-0.37, 1.42, 0.63], { sides: 6 }));
  for (const [seat, part] of [plan.body, plan.single('pennant', { seat: 1 })].entries())
    part.add(
      cloth,
      plate(
        [
          [0, -0.06],
          [0, 0.06],
          [-0.3, 0.01],
        ],
        0.01,
        [-0.375, 1.33 - seat * 0.15, 0.63],
      ),
    );
}

/** The players' tank, built by boatwrights: a clinker hull, a planked deck, a diving-bell turret and a stern lantern. */
export function keeper(): Vehicle {
  const plan = new Plan({ grain: 1, mud: 0.38, rust: 0.3 });
  for (const build of [hull, sponsons, turret, pennants]) build(plan);
  return { plan, muzzle: MUZZLE };
}
