import { COPPER, HAZARD, IRON, lit, paint, STEEL } from '../../shop/coats';
import { marked, seams, stroke } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { block, rod, row, SIDES } from '../../shop/solids';
import { badge } from './badge';

export function battery(body: Part): void {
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
}
