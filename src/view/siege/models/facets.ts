import { type BufferGeometry, CircleGeometry, CylinderGeometry, PlaneGeometry, Quaternion, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { type Finish, type Kit, type Placing, SIDES, type Triple } from '../../models/kit';

const UP = new Vector3(0, 1, 0);
/** A strut with more sides than this is shaded as a pipe, and any other as a girder. */
const ROUND = 5;
/** Turns that make a decal or a disc face front, back or to one side. */
export const FRONT: Triple = [-Math.PI / 2, 0, 0];
export const BACK: Triple = [Math.PI / 2, 0, 0];
export const outward = (side: number): Triple => [0, 0, (-side * Math.PI) / 2];

/** A painted mark of two triangles, which faces up unless turned. */
export function decal(kit: Kit, size: readonly [number, number], finish: Finish, at: Triple, placing?: Placing): void {
  kit.add(new PlaneGeometry(...size).rotateX(-Math.PI / 2), finish, at, placing);
}

/** A round mark of one triangle a side, which faces up unless turned. */
export function disc(
  kit: Kit,
  radius: number,
  finish: Finish,
  at: Triple,
  shape: Placing & { sides?: number } = {},
): void {
  kit.add(new CircleGeometry(radius, shape.sides ?? 6, Math.PI / 2).rotateX(-Math.PI / 2), finish, at, shape);
}

/** The convex body round some points. */
export function solid(kit: Kit, points: readonly Triple[], finish: Finish, at: Triple, placing?: Placing): void {
  kit.add(new ConvexGeometry(points.map((point) => new Vector3(...point))), finish, at, placing);
}

/** The convex body round some points and their mirror images across x. */
export function hull(
  kit: Kit,
  half: readonly Triple[],
  finish: Finish,
  at: Triple = [0, 0, 0],
  placing?: Placing,
): void {
  const points = half.flatMap(([x, y, z]) => SIDES.map((side): Triple => [side * x, y, z]));
  solid(kit, points, finish, at, placing);
}

function faceted(smooth: BufferGeometry): BufferGeometry {
  const geometry = smooth.toNonIndexed();
  geometry.computeVertexNormals();
  return geometry;
}

/** An open-ended beam between two points, of two triangles a side. */
export function strut(
  kit: Kit,
  from: Triple,
  to: Triple,
  radius: number,
  finish: Finish,
  shape: Pick<Placing, 'rolls' | 'recoil'> & { tip?: number; sides?: number } = {},
): void {
  const { sides = 4 } = shape;
  const span = new Vector3(...to).sub(new Vector3(...from));
  const beam = new CylinderGeometry(shape.tip ?? radius, radius, span.length(), sides, 1, true)
    .translate(0, span.length() / 2, 0)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, span.normalize()));
  kit.add(sides > ROUND ? beam : faceted(beam), finish, from, shape);
}
