import { BRASS, COPPER, STEEL } from '../../shop/coats';
import type { Part } from '../../shop/plan';
import { cut, type Pair, plate, ring, rod, SIDES } from '../../shop/solids';

export function cog(body: Part): void {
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
}
