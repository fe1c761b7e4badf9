import { type Matrix4, TetrahedronGeometry, Vector3 } from 'three';
import { BARE, IRON, RUBBER, SOOT } from '../../../models/finishes';
import { ALONG_X, ALONG_Z, around, type Finish, type Kit, placement, type Triple } from '../../../models/kit';
import { decal, disc, FRONT, hull, outward, strut } from '../facets';

/** Tiles from one cleat to the next. */
const PITCH = 0.15;
const BELT: Finish = { colour: '#262422', metal: 0.4, rough: 0.7 };
const CLEAT: Finish = { colour: '#756b60', metal: 0.6, rough: 0.6 };

export interface Belt {
  x: number;
  z?: number;
  length: number;
  width: number;
  height: number;
  wheels: number;
  hub: Finish;
}

/** A track for a crowd: one solid, with cleats that run along its top and wheels painted on its outer side. */
export function belt(kit: Kit, { x, z = 0, length, width, height, wheels, hub }: Belt): void {
  const [side, end, flat] = [Math.sign(x), length / 2, length / 2 - height * 0.25];
  const profile = [-1, 1].flatMap((way): Triple[] => [
    [width / 2, 0, way * (end - height * 0.5)],
    [width / 2, height * 0.4, way * end],
    [width / 2, height * 0.75, way * end],
    [width / 2, height, way * flat],
  ]);
  hull(kit, profile, BELT, [x, 0, z]);
  const cleats = Math.round((2 * flat) / PITCH);
  const gap = (2 * flat) / cleats;
  for (let i = 0; i < cleats; i++) {
    const at: Triple = [x, height + 0.006, z + flat - i * gap];
    decal(kit, [width, gap * 0.4], CLEAT, at, { rolls: placement([0, 0, -gap]) });
  }
  for (let i = 0; i < wheels; i++) {
    const along = z + (length - height * 1.15) * (i / (wheels - 1) - 0.5);
    const face = (lift: number): Triple => [x + side * (width / 2 + lift), height / 2, along];
    disc(kit, height * 0.37, hub, face(0.006), { turn: outward(side), sides: 7 });
    decal(kit, [height * 0.18, height * 0.18], BARE, face(0.012), { turn: outward(side) });
  }
}

export function tyre(kit: Kit, x: number, z: number, radius: number, width: number, hub: Finish): void {
  const side = Math.sign(x);
  const face = (lift: number): Triple => [x + side * (width / 2 + lift), radius, z];
  kit.rod(radius, width, RUBBER, [x, radius, z], { turn: ALONG_X, sides: 8 });
  const rolls = placement([x, radius, z], { turn: [-Math.PI / 4, 0, 0] }).multiply(placement([-x, -radius, -z]));
  around(8, (ahead, up, angle) => {
    const tread: Triple = [x, radius * (1 + up * 1.01), z + ahead * radius * 1.01];
    decal(kit, [width, radius * 0.26], CLEAT, tread, { turn: [angle, 0, 0], rolls });
  });
  disc(kit, radius * 0.62, hub, face(0.006), { turn: outward(side), sides: 8 });
  decal(kit, [radius * 0.36, radius * 0.36], SOOT, face(0.012), { turn: outward(side) });
}

/** A barrel along the middle, from the mantlet at z = `from` to the muzzle at z = `to`. */
export function gun(kit: Kit, y: number, from: number, to: number, radius: number, sleeve: Finish): void {
  const slides = { sides: 6, recoil: 0.2 };
  kit.rod(radius * 1.7, (from - to) * 0.36, sleeve, [0, y, from + (to - from) * 0.16], { turn: ALONG_Z, sides: 6 });
  strut(kit, [0, y, from], [0, y, to + 0.1], radius, { ...IRON, colour: '#8a8f96' }, slides);
  kit.rod(radius * 1.4, 0.13, IRON, [0, y, to + 0.065], { ...slides, turn: ALONG_Z });
  disc(kit, radius, SOOT, [0, y, to - 0.004], { ...slides, turn: FRONT });
}

export function chimney(
  kit: Kit,
  [x, y, z]: Triple,
  radius: number,
  height: number,
  finish: Finish,
  mouth = SOOT,
): void {
  strut(kit, [x, y, z], [x, y + height, z], radius, finish, { sides: 6 });
  kit.rod(radius * 1.1, radius, IRON, [x, y + height, z], { sides: 6, tip: radius * 1.4 });
  disc(kit, radius, mouth, [x, y + height + radius / 2 + 0.005, z]);
}

/** A row of rivet heads, of four triangles each, on any face. */
export function rivets(kit: Kit, from: Triple, to: Triple, count: number, finish: Finish = BARE): void {
  for (let i = 0; i < count; i++) {
    const at = new Vector3(...from).lerp(new Vector3(...to), i / (count - 1));
    kit.add(new TetrahedronGeometry(0.036), finish, at.toArray());
  }
}

export function vent(kit: Kit, [x, y, z]: Triple, width: number, slats: number, finish: Finish = SOOT): void {
  for (let i = 0; i < slats; i++) decal(kit, [width, 0.04], finish, [x, y, z + (i - (slats - 1) / 2) * 0.075]);
}

/** Swings a leg about its hip through `sweep` radians, as the pose's step goes from 0 to 1. */
export function stride(hip: Triple, sweep: number): Matrix4 {
  return placement(hip, { turn: [0, sweep, 0] }).multiply(placement(hip).invert());
}
