import { COPPER, EYE, HAZARD, IRON, IVORY, lit, paint, RED, SOOT, STEEL } from '../shop/coats';
import { band, chevrons, marked, seams, snufferBadge, stencil } from '../shop/marks';
import { Plan } from '../shop/plan';
import { block, bothSides, cut, hoop, pipe, rod, row, wrap } from '../shop/solids';
import { type Axle, chimney, gunOf, tracks, type Vehicle } from './running-gear';

const SLATE = paint('#4d5551');
const FURNACE = lit('#ff4a08', 0.6);
const MUZZLE = { height: 0.84, reach: 1.04 };

/** A foundry on four tracks, with a ram, slab armour and a furnace in its back. */
export function anvil(): Vehicle {
  const plan = new Plan({ grain: 1, mud: 0.42, rust: 0.6 });
  const { body, flanks } = plan;
  tracks(
    plan,
    0.53,
    0.35,
    [-0.38, 0.38].map((z): Axle[] => [
      [z - 0.16, 0.19, 0.15],
      [z + 0.16, 0.19, 0.15],
    ]),
    HAZARD,
  );
  for (const z of [-0.37, 0.37]) {
    flanks.add(
      marked(
        SLATE,
        band(RED, 'z', z - 0.09, z + 0.09),
        seams('z', [z - 0.2, z + 0.16], true),
        seams('y', [0.42], true),
      ),
      block([0.42, 0.27, 0.7], [0.52, 0.5, z], { bevel: 0.025, top: [0.78, 0.74] }),
    );
    flanks.add(
      STEEL,
      row(3, z - 0.22, z + 0.22, (place) =>
        rod(0.035, 0.06, [0.725, 0.48, place], { axis: 'x', tip: 0.008, sides: 5 }),
      ),
    );
  }
  body.add(
    marked(SLATE, seams('y', [0.56], true)),
    cut(
      block([0.72, 0.56, 1.32], [0, 0.43, 0.02], { bevel: 0.025, top: [1, 0.92] }),
      block([0.44, 0.24, 0.16], [0, 0.42, 0.68]),
    ),
  );
  body.add(
    marked(HAZARD, chevrons(paint('#26262a'), 0.2)),
    wrap(
      bothSides([
        [0.32, 0.12, -0.62],
        [0.32, 0.56, -0.58],
        [0.02, 0.12, -0.84],
        [0.02, 0.46, -0.72],
      ]),
      0.015,
    ),
  );
  body.add(FURNACE, block([0.44, 0.24, 0.02], [0, 0.42, 0.615])).add(
    IRON,
    row(5, -0.17, 0.17, (x) => block([0.035, 0.28, 0.04], [x, 0.42, 0.67])),
  );

  const head = wrap(
    bothSides([
      [0.3, 0.72, -0.48],
      [0.47, 0.72, -0.26],
      [0.47, 0.72, 0.3],
      [0.36, 0.72, 0.42],
      [0.33, 1.07, -0.42],
      [0.41, 1.07, -0.22],
      [0.41, 1.07, 0.24],
      [0.3, 1.07, 0.36],
    ]),
    0.02,
  );
  body.add(
    marked(
      SLATE,
      seams('z', [-0.24, 0.22], true),
      seams('y', [0.77], true),
      stencil(IVORY, snufferBadge, 'z', [0, 0.93, 0.4], 0.1),
    ),
    head,
  );
  flanks.add(
    marked(RED, stencil(IVORY, snufferBadge, 'x', [0.53, 0.9, -0.02], 0.09), seams('z', [-0.24, 0.18], true)),
    block([0.07, 0.3, 0.58], [0.5, 0.89, 0], { bevel: 0.015, turn: [0, 0, 9] }),
  );
  flanks
    .add(SOOT, block([0.2, 0.075, 0.05], [0.21, 1, -0.44], { turn: [0, 0, 12] }))
    .add(EYE, block([0.16, 0.04, 0.05], [0.21, 1, -0.45], { turn: [0, 0, 12] }));
  body
    .add(marked(IRON, seams('x', [0])), rod(0.21, 0.08, [0, 1.12, 0], { sides: 8, bevel: 0.025 }))
    .add(HAZARD, hoop(0.1, 0.017, [0, 1.185, 0], { sides: 10, corners: 4 }), block([0.2, 0.03, 0.025], [0, 1.175, 0]));
  chimney(flanks, IRON, [0.25, 0.68, 0.55], 0.08, 0.52);
  flanks.add(FURNACE, rod(0.07, 0.02, [0.25, 1.255, 0.55], { sides: 8 }));
  flanks.add(
    COPPER,
    pipe(
      [
        [0.25, 1, 0.5],
        [0.25, 1.12, 0.34],
        [0.25, 1.12, 0.16],
        [0.25, 1.06, 0.1],
      ],
      0.026,
    ),
  );

  const y = MUZZLE.height;
  body.add(
    marked(IRON, seams('z', [-0.55], true)),
    block([0.38, 0.2, 0.25], [0, y, -0.52], { bevel: 0.025, axis: 'z', top: [0.8, 0.9] }),
  );
  gunOf(plan)
    .add(
      marked(SLATE, band(HAZARD, 'z', -0.8, -0.73)),
      rod(0.098, 0.34, [0, y, -0.72], { axis: 'z', tip: 0.088, sides: 12 }),
    )
    .add(
      IRON,
      cut(
        block([0.27, 0.2, 0.18], [0, y, 0.09 - MUZZLE.reach], { bevel: 0.03 }),
        rod(0.068, 0.3, [0, y, -MUZZLE.reach], { axis: 'z' }),
        block([0.4, 0.09, 0.06], [0, y, -0.95]),
      ),
    );
  return { plan, muzzle: MUZZLE };
}
