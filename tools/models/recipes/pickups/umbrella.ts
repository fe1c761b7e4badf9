import { BRASS, IVORY, paint, STEEL, WOOD } from '../../shop/coats';
import { marked, offBeat, where } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { ball, cut, hoop, pipe, ring, rod, spin } from '../../shop/solids';

export function umbrella(body: Part): void {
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
}
