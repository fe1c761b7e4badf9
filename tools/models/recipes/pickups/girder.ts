import { HAZARD, paint, SOOT, STEEL } from '../../shop/coats';
import { chevrons, marked, where } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { cut, profile, rod, row, SIDES } from '../../shop/solids';

export function girder(body: Part): void {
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
}
