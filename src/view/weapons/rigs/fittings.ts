import type { Joint } from './joint';
import type { Point } from './shapes';

/** The leather grip and the trigger that all guns share. It reaches up to the underside of the gun, at `top`. */
export function pistolGrip(gun: Joint, top: number): Joint {
  const bottom = Math.min(top - 15, -9);
  const rake = (y: number): number => -y / 4;
  const outline = (front: number, back: number, from: number, to: number): Point[] => [
    [front + rake(from), from],
    [back + rake(from), from],
    [back + rake(to), to],
    [front + rake(to), to],
  ];
  gun.plate('leather', outline(-4, 5, bottom, top + 1), 3);
  for (let y = bottom + 2; y < top - 3; y += 3) {
    gun.mark('leather', 0, outline(-3, 5, y, y + 1), 3).mark('leather', 2, outline(-3, 1, y + 1, y + 2), 3);
  }
  const heel = Math.round(rake(bottom));
  gun.box('brass', [heel - 5, bottom - 3, heel + 6, bottom], 3);
  gun.plate(
    'gunmetal',
    [
      [-13, top],
      [-13, top - 6.9],
      [-10.9, top - 9],
      [-2, top - 9],
      [-2, top - 7],
      [-9.9, top - 7],
      [-11, top - 5.9],
      [-11, top],
    ],
    1,
    { tone: 1, fine: true },
  );
  return gun.joint([-6, top, 0]).box('brass', [-7, top - 5, -5, top], 1, { tone: 1, fine: true });
}

/** A row of slots, each with a lit lip. */
export function vents(on: Joint, stuff: 'ivory' | 'slate' | 'gunmetal', at: Point, z: number, size: Point): void {
  const [count, height] = size;
  for (let i = 0; i < count; i++) {
    const [left, top] = [at[0] + 2 * i, at[1]];
    on.mark('gunmetal', stuff === 'ivory' ? 1 : -1, [left, top - height, left + 1, top], z);
  }
}

/** A brass screw's head, by its top left corner. */
export function screws(on: Joint, z: number, ...places: Point[]): void {
  for (const at of places) on.paint('brass', at, z, ['32', '10']);
}

/** A row of lamps: the first, and the way to each next. */
export function gauge(
  on: Joint,
  count: number,
  [x, y]: Point,
  [width, height]: Point,
  [dx, dy]: Point,
  z: number,
): Joint {
  const row = on.joint();
  for (let order = 0; order < count; order++) {
    const [left, bottom] = [x + dx * order, y + dy * order];
    row.mark('lamp', 2, [left, bottom, left + width, bottom + height], z + 0.1, { order });
  }
  return row;
}
