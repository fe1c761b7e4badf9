import { BRASS, COPPER, GLASS, IRON, IVORY, lit, paint, WOOD } from '../shop/coats';
import { band, clouds, lampBadge, marked, masonry, offBeat, planks, seams, stencil, where } from '../shop/marks';
import { type Coat, Plan } from '../shop/plan';
import { ball, circle, cut, hoop, lathe, type Pair, pipe, plate, ring, rod, type Solid } from '../shop/solids';

const TEAL = paint('#17989a');
const STONE: Coat = { colour: '#a69f8e' };
const WINDOW = lit('#ffa838', 0.5);

const girth = (height: number): number => 0.5 - height * 0.135;
const arch = (width: number, height: number): Pair[] => [
  [width / 2, 0],
  ...circle(width / 2, 8, [0, height - width / 2]).slice(0, 5),
  [-width / 2, 0],
];

function shaft({ body }: Plan): void {
  const spiral = where(TEAL, ({ at }) => offBeat(at.y + (Math.atan2(at.x, at.z) / Math.PI) * 0.3, 0.6) - 0.14);
  body.add(
    marked({ ...IVORY, chips: 0, rough: 0.7 }, spiral, masonry([0.157, 0.085], 0.62, 0.4)),
    lathe(
      [
        [girth(0), 0],
        [girth(1.5), 1.5],
      ],
      [0, 0, 0],
      { sides: 28 },
    ),
  );
  body.add(
    marked(STONE, masonry([0.22, 0.11], 0.4, 0.56)),
    lathe(
      [
        [0.6, 0],
        [0.58, 0.2],
        [0.45, 0.27],
      ],
      [0, 0, 0],
      { sides: 20 },
    ),
  );

  const porch = cut(plate(arch(0.36, 0.56), 0.22, [0, 0, 0.51]), plate(arch(0.23, 0.46), 0.1, [0, 0.03, 0.62]));
  body.add(marked(STONE, masonry([0.12, 0.09], 0.45)), porch);
  body.add(
    marked(
      WOOD,
      planks('x', 0.048),
      band(IRON, 'y', 0.12, 0.15),
      band(IRON, 'y', 0.33, 0.36),
      stencil(BRASS, lampBadge, 'z', [0, 0.25, 0.58], 0.06),
    ),
    plate(arch(0.23, 0.46), 0.02, [0, 0.03, 0.575]),
  );
  for (const [yaw, height] of [
    [0, 0.9],
    [90, 0.6],
    [180, 0.9],
    [270, 0.6],
    [120, 1.14],
    [240, 1.14],
  ] as const) {
    const place = (solid: Solid): Solid =>
      solid
        .rotate([-7, 0, 0])
        .translate([0, height, girth(height)])
        .rotate([0, yaw, 0]);
    body.add(
      STONE,
      place(cut(plate(arch(0.16, 0.23), 0.07, [0, 0, 0]), plate(arch(0.1, 0.17), 0.06, [0, 0.03, 0.04]))),
    );
    body.add(
      marked(WINDOW, band(IRON, 'y', height + 0.1, height + 0.112)),
      place(plate(arch(0.1, 0.17), 0.01, [0, 0.03, 0.012])),
    );
  }
}

function lantern({ body }: Plan): void {
  body.add(
    STONE,
    ring(12, (_sin, _cos, degrees) =>
      plate(
        [
          [0.28, 1.36],
          [0.33, 1.38],
          [0.46, 1.52],
          [0.46, 1.56],
          [0.28, 1.56],
        ],
        0.06,
        [0, 0, 0],
        { turn: [0, degrees, 0] },
      ),
    ),
  );
  body.add(marked(IRON, planks('x', 0.08)), rod(0.51, 0.05, [0, 1.58, 0], { sides: 24, bevel: 0.012 }));
  body.add(
    BRASS,
    ring(12, (sin, cos) => rod(0.011, 0.2, [sin * 0.475, 1.7, cos * 0.475], { sides: 4 })),
    hoop(0.475, 0.016, [0, 1.8, 0], { sides: 24, corners: 4 }),
    hoop(0.475, 0.008, [0, 1.7, 0], { sides: 24, corners: 3 }),
  );
  body.add(TEAL, rod(0.29, 0.09, [0, 1.645, 0], { sides: 16, bevel: 0.015 }));
  body.add(
    IRON,
    ring(8, (sin, cos) => rod(0.014, 0.44, [sin * 0.27, 1.9, cos * 0.27], { sides: 4 })),
  );
  // The game lays its own, burning lens over this one.
  body.add(
    marked({ ...GLASS, colour: '#ffc45e' }, seams('y', [1.76, 1.82, 1.94, 2])),
    lathe(
      [
        [0.13, 0],
        [0.18, 0.13],
        [0.18, 0.25],
        [0.13, 0.38],
      ],
      [0, 1.69, 0],
    ),
  );

  const verdigris = where({ colour: '#5fb39a', rough: 0.7 }, ({ at }) => clouds(at, 7) + (at.y - 2.2) * 2.2, 0.35);
  const ribs = where(COPPER, ({ at }) => offBeat(Math.atan2(at.x, at.z), Math.PI / 6) * Math.hypot(at.x, at.z) - 0.008);
  body.add(
    marked(COPPER, verdigris, ribs),
    lathe(
      [
        [0.37, 0],
        [0.36, 0.03],
        [0.29, 0.06],
        [0.24, 0.16],
        [0.14, 0.24],
        [0.05, 0.27],
        [0.035, 0.33],
      ],
      [0, 2.1, 0],
      { sides: 24 },
    ),
  );
  body.add(
    BRASS,
    ball(0.05, [0, 2.45, 0]),
    pipe(
      [
        [0, 2.45, 0],
        [0, 2.6, 0],
      ],
      0.008,
      4,
    ),
  );
  body.add(
    BRASS,
    plate(
      [
        [-0.17, 0.04],
        [-0.11, 0],
        [-0.17, -0.04],
        [-0.06, -0.008],
        [0.09, -0.008],
        [0.09, -0.035],
        [0.17, 0],
        [0.09, 0.035],
        [0.09, 0.008],
        [-0.06, 0.008],
      ],
      0.012,
      [0, 2.55, 0],
      { turn: [0, -20, 0] },
    ),
  );
}

/** The lighthouse without its plinth, which the game adds. */
export function beacon(): Plan {
  const plan = new Plan({ grain: 1.3, mud: 0.25, rust: 0.4 });
  shaft(plan);
  lantern(plan);
  return plan;
}
