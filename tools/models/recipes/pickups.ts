import type { SupplyKind } from '../../../src/content/supplies';
import { BRASS, COPPER, HAZARD, IRON, IVORY, lit, paint, ROPE, RUBBER, SOOT, STEEL, WOOD } from '../shop/coats';
import {
  band,
  chevrons,
  disc,
  lampBadge,
  marked,
  oblong,
  offBeat,
  planks,
  seams,
  stencil,
  stroke,
  where,
} from '../shop/marks';
import { type Coat, type Mark, type Part, Plan } from '../shop/plan';
import {
  ball,
  block,
  cut,
  hoop,
  lathe,
  type Pair,
  pipe,
  plate,
  profile,
  ring,
  rod,
  row,
  SIDES,
  spin,
  tube,
} from '../shop/solids';

/** The same figure on front and back, as a supply spins. */
const badge = (coat: Coat, figure: Parameters<typeof stencil>[1], y: number, depth: number, radius: number): Mark[] =>
  SIDES.map((side) => stencil(coat, figure, 'z', [0, y, side * depth], radius));

/** Each is about a tile across, round the origin. */
const SHAPES: Record<SupplyKind, (body: Part) => void> = {
  cog(body) {
    const teeth = ring(10, (_sin, _cos, degrees) =>
      (
        [
          [-11, 0.41],
          [-6, 0.53],
          [6, 0.53],
          [11, 0.41],
        ] as const
      ).map(([off, out]): Pair => {
        const angle = ((degrees + off) * Math.PI) / 180;
        return [Math.cos(angle) * out, Math.sin(angle) * out];
      }),
    );
    const holes = ring(5, (sin, cos) => rod(0.085, 0.4, [sin * 0.235, cos * 0.235, 0], { axis: 'z', sides: 12 }));
    const wells = SIDES.map((side) => rod(0.35, 0.08, [0, 0, side * 0.09], { axis: 'z', sides: 20 }));
    body.add({ ...BRASS, metal: 0.6 }, cut(plate(teeth.flat(), 0.18, [0, 0, 0]), ...holes, ...wells));
    body
      .add(COPPER, rod(0.12, 0.22, [0, 0, 0], { axis: 'z', sides: 14 }))
      .add(STEEL, rod(0.07, 0.3, [0, 0, 0], { axis: 'z', sides: 6 }));
  },
  umbrella(body) {
    const gores = where(
      IVORY,
      ({ at }) => (offBeat(Math.atan2(at.x, at.z) + Math.PI / 8, Math.PI / 2) - Math.PI / 8) * Math.hypot(at.x, at.z),
    );
    const canopy = spin(
      [
        [0, 0.34],
        [0.25, 0.28],
        [0.44, 0.14],
        [0.53, 0],
        [0.55, 0],
        [0.46, 0.17],
        [0.27, 0.32],
        [0, 0.38],
      ],
      [0, 0.08, 0],
      { sides: 8 },
    );
    const scallops = ring(8, (_sin, _cos, degrees) =>
      rod(0.3, 0.3, [0, -0.16, -0.52], { axis: 'z', sides: 16 }).rotate([0, degrees + 22.5, 0]),
    );
    body.add(marked({ ...paint('#2fa9e6'), chips: 0 }, gores), cut(canopy, ...scallops));
    body.add(
      BRASS,
      ring(8, (sin, cos) => ball(0.028, [sin * 0.545, 0.08, cos * 0.545], { sides: 5 })),
      rod(0.035, 0.12, [0, 0.5, 0], { tip: 0.01 }),
    );
    body.add(
      STEEL,
      rod(0.02, 0.76, [0, 0.06, 0], { sides: 6 }),
      ring(4, (sin, cos) =>
        pipe(
          [
            [0, 0.05, 0],
            [sin * 0.3, 0.32, cos * 0.3],
          ],
          0.008,
          4,
        ),
      ).flat(),
    );
    body.add(
      WOOD,
      rod(0.038, 0.16, [0, -0.32, 0], { sides: 6 }),
      hoop(0.1, 0.038, [0.1, -0.4, 0], { axis: 'z', arc: 180, corners: 6, sides: 8 }),
    );
  },
  bell(body) {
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
  },
  girder(body) {
    const beam = profile(
      [
        [-0.2, -0.22],
        [0.2, -0.22],
        [0.2, -0.16],
        [0.035, -0.14],
        [0.035, 0.14],
        [0.2, 0.16],
        [0.2, 0.22],
        [-0.2, 0.22],
        [-0.2, 0.16],
        [-0.035, 0.14],
        [-0.035, -0.14],
        [-0.2, -0.16],
      ],
      1,
      0,
    );
    const ends = where(marked(HAZARD, chevrons(SOOT, 0.16)), ({ at }) => 0.37 - Math.abs(at.x * 0.883 + at.y * 0.469));
    body.add(
      marked(paint('#a9c0cc'), ends),
      cut(beam, ...row(3, -0.23, 0.23, (x) => rod(0.075, 0.2, [x, 0, 0], { axis: 'z', sides: 12 }))).rotate([0, 0, 28]),
    );
    body.add(
      STEEL,
      SIDES.flatMap((z) =>
        row(4, -0.3, 0.3, (x) => rod(0.028, 0.03, [x, 0.23, z * 0.12], { tip: 0.014, sides: 6 }).rotate([0, 0, 28])),
      ),
    );
  },
  lifebuoy(body) {
    const quarters = where(
      paint('#2fb957'),
      ({ at }) => offBeat(Math.atan2(at.x, at.y) + Math.PI / 4, Math.PI / 2) * 0.35 - 0.15,
    );
    body.add(
      marked({ ...IVORY, chips: 0.6 }, quarters),
      hoop(0.34, 0.135, [0, 0, 0], { axis: 'z', sides: 24, corners: 10 }),
    );
    body.add(
      ROPE,
      hoop(0.51, 0.02, [0, 0, 0], { axis: 'z', sides: 16 }),
      ring(4, (_sin, _cos, degrees) =>
        hoop(0.15, 0.022, [0, 0.36, 0], { axis: 'x', sides: 10, corners: 4, scale: [1.6, 1.08, 0.95] }).rotate([
          0,
          0,
          degrees,
        ]),
      ),
    );
  },
  flare(body) {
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
  },
  ammo(body) {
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
  },
  repair(body) {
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
  },
  magnet(body) {
    const section: Pair[] = [
      [0.17, -0.09],
      [0.2, -0.12],
      [0.39, -0.12],
      [0.42, -0.09],
      [0.42, 0.09],
      [0.39, 0.12],
      [0.2, 0.12],
      [0.17, 0.09],
    ];
    const legs = SIDES.map((side) => plate(section, 0.54, [0, 0.19, 0], { axis: 'z', turn: [0, 90 - side * 90, 0] }));
    const poles = [
      stencil(SOOT, (u, v) => Math.min(oblong(1, 0.25)(u, v), oblong(0.25, 1)(u, v)), 'z', [0.295, 0.35, 0], 0.07),
      stencil(SOOT, oblong(1, 0.25), 'z', [-0.295, 0.35, 0], 0.07),
    ];
    body.add(
      marked(paint('#ee4496'), band({ ...STEEL, metal: 0.5 }, 'y', 0.23, 0.6), seams('y', [0.23]), poles),
      legs,
      spin(section, [0, -0.08, 0], { axis: 'z', arc: 180, sides: 12 }),
    );
    body.add(
      COPPER,
      row(5, -0.1, 0.1, (x) => hoop(0.165, 0.024, [x, -0.37, 0], { axis: 'x', sides: 10, corners: 4 })),
    );
  },
  battery(body) {
    const bolt = stroke(
      [
        [0.35, 0.95],
        [-0.35, 0],
        [0.35, 0],
        [-0.35, -0.95],
      ],
      0.3,
    );
    body.add(
      marked(paint('#3268e6'), seams('y', [-0.36, 0.2]), badge(lit('#ffd21e', 0.3), bolt, -0.08, 0.2, 0.21)),
      block([0.68, 0.74, 0.42], [0, -0.08, 0], { bevel: 0.035 }),
    );
    body.add(
      IRON,
      block([0.73, 0.1, 0.47], [0, 0.3, 0], { bevel: 0.02 }),
      SIDES.flatMap((side) => row(3, -0.11, 0.11, (z) => block([0.03, 0.56, 0.04], [side * 0.345, -0.1, z]))),
    );
    for (const side of SIDES)
      body.add(
        side > 0 ? COPPER : STEEL,
        rod(0.085, 0.05, [side * 0.23, 0.37, 0], { sides: 6 }),
        rod(0.05, 0.13, [side * 0.23, 0.43, 0], { bevel: 0.012 }),
      );
    body.add(
      HAZARD,
      row(3, -0.12, 0.12, (z) => rod(0.04, 0.04, [0, 0.365, z], { sides: 8 })),
    );
  },
};

export function pickup(kind: SupplyKind): Plan {
  const plan = new Plan({ grain: 0.9, rust: 0.12 });
  SHAPES[kind](plan.body);
  return plan;
}
