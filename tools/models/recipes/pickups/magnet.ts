import { COPPER, paint, SOOT, STEEL } from '../../shop/coats';
import { band, marked, oblong, seams, stencil } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { hoop, type Pair, plate, row, SIDES, spin } from '../../shop/solids';

export function magnet(body: Part): void {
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
}
