import { IVORY, paint, ROPE } from '../../shop/coats';
import { marked, offBeat, where } from '../../shop/marks';
import type { Part } from '../../shop/plan';
import { hoop, ring } from '../../shop/solids';

export function lifebuoy(body: Part): void {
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
}
