import { Joint } from './joint';
import type { Stuff } from './materials';
import { type Point, path } from './shapes';

export interface Gun {
  /** The grip, which never leaves its place. */
  root: Joint;
  /** All that is above the grip, and recoils on it. */
  body: Joint;
  trigger: Joint;
}

/** The leather grip and the trigger that all guns share. It reaches up to the underside of the gun, at `top`. */
export function gunOn(top: number): Gun {
  const root = new Joint();
  const bottom = Math.min(top - 15, -9);
  const rake = (y: number): number => -y / 4;
  const outline = (front: number, back: number, from: number, to: number): Point[] => [
    [front + rake(from), from],
    [back + rake(from), from],
    [back + rake(to), to],
    [front + rake(to), to],
  ];
  root.plate('leather', outline(-4, 5, bottom, top + 1), 3);
  for (let y = bottom + 2; y < top - 3; y += 3) {
    root.mark('leather', 0, outline(-3, 5, y, y + 1), 3).mark('leather', 2, outline(-3, 1, y + 1, y + 2), 3);
  }
  const heel = Math.round(rake(bottom));
  root.box('brass', [heel - 5, bottom - 3, heel + 6, bottom], 3);
  root.plate(
    'gunmetal',
    path(-13, top, -13, top - 6.9, -10.9, top - 9, -2, top - 9, -2, top - 7, -9.9, top - 7, -11, top - 5.9, -11, top),
    1,
    { tone: 1, fine: true },
  );
  const trigger = root.joint([-6, top, 0]).box('brass', [-8, top - 5, -6, top], 1, { tone: 1, fine: true });
  return { root, body: root.joint(), trigger };
}

/** The wrapped handle and the pommel that all melee weapons share. */
export function hilt(): Joint {
  const root = new Joint().box('leather', [-3, -9, 3, 7], 2);
  for (let y = -8; y < 5; y += 3)
    root.mark('leather', 0, [-3, y, 3, y + 1], 2).mark('leather', 2, [-3, y + 1, 1, y + 2], 2);
  return root.box('brass', [-4, 6, 4, 9], 3).box('brass', [-4, -12, 4, -9], 3);
}

/** A row of slots in a face of some `stuff`: how many, and how tall. */
export function vents(on: Joint, stuff: Stuff, at: Point, z: number, size: Point): void {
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

/** A status strip in a lamp's four steps, which also puts them all in the sprite's palette. */
export function strip(on: Joint, at: Point, z: number): void {
  on.paint('lamp', at, z + 0.1, ['33221100']);
}
