import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  MathUtils,
  PlaneGeometry,
  SphereGeometry,
  Triangle,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { prismOf } from '../../models/prism';

export type Point = readonly [x: number, y: number];
export type Rect = readonly [left: number, bottom: number, right: number, top: number];
/** A solid of revolution, as radii at rising places along its axis. */
export type Profile = readonly (readonly [along: number, radius: number])[];

export type Span = readonly [from: number, to: number];

export function straight(span: Span, radius: number): Profile {
  return span.map((along) => [along, radius]);
}

/** Points from their coordinates in turn, so that an outline or a profile reads as one line. */
export function path(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, coordinates[i + 1] as number]] : []));
}

/** Loose triangles with normals, less those that have no area. */
export function trianglesOf(source: BufferGeometry): BufferGeometry {
  const loose = source.index ? source.toNonIndexed() : source;
  const face = new Triangle();
  const positions = loose.getAttribute('position');
  const kept = Array.from({ length: positions.count / 3 }, (_, i) => i * 3).filter(
    (i) => face.setFromAttributeAndIndices(positions, i, i + 1, i + 2).getArea() > 1e-4,
  );
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal']) {
    const { array } = loose.getAttribute(name);
    const values = kept.flatMap((i) => [...array.subarray(i * 3, i * 3 + 9)]);
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
  }
  geometry.normalizeNormals();
  return geometry;
}

/** The same part on the weapon's other side. */
export function mirrored(source: BufferGeometry): BufferGeometry {
  const twin = source.clone().scale(1, 1, -1);
  const corners = Array.from({ length: twin.getAttribute('position').count }, (_, i) => i + 2 - 2 * (i % 3));
  return twin.setIndex(corners).toNonIndexed();
}

/** A rectangle's outline, with its corners cut off. */
export function corners([left, bottom, right, top]: Rect, cut: number = 0): Point[] {
  const square: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  if (cut === 0) return square;
  // A hair more, so that the cut never runs through the middle of a pixel.
  const by = cut + 0.1;
  return square.flatMap(([x, y], i): Point[] => {
    const across: Point = [x + (x === left ? by : -by), y];
    const upright: Point = [x, y + (y === bottom ? by : -by)];
    return i % 2 === 0 ? [upright, across] : [across, upright];
  });
}

/** A point at so many degrees anticlockwise from the right. */
export function polar([x, y]: Point, radius: number, degrees: number): Point {
  const angle = MathUtils.degToRad(degrees);
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** Points along an arc, both ends included. */
function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) / (radius > 8 ? 15 : 30));
  return Array.from({ length: steps + 1 }, (_, i) => polar(centre, radius, MathUtils.lerp(from, to, i / steps)));
}

/** The outline of a part of a ring. */
export function sector(centre: Point, inner: number, outer: number, from: number, to: number): Point[] {
  return [...arc(centre, outer, from, to), ...arc(centre, inner, to, from)];
}

export function prism(outline: readonly Point[], far: number, near: number): BufferGeometry {
  const points = outline.map((point) => new Vector2(...point));
  return prismOf(points, near - far).translate(0, 0, far);
}

/** Upright, smooth round its axis and sharp along it. Its ends are closed unless the profile closes on itself. */
export function turned(profile: Profile): BufferGeometry {
  const points = profile.map(([along, radius]) => new Vector2(radius, along));
  const [first, last] = [points[0] as Vector2, points.at(-1) as Vector2];
  const line = first.equals(last) ? points : [new Vector2(0, first.y), ...points, new Vector2(0, last.y)];
  const widest = Math.max(...points.map(({ x }) => x));
  const sides = widest > 10 ? 24 : widest > 5 ? 16 : widest > 2.5 ? 12 : 8;
  return mergeGeometries(line.slice(1).map((point, i) => new LatheGeometry([line[i] as Vector2, point], sides)));
}

export function sphere(radius: number): BufferGeometry {
  return radius > 4 ? new SphereGeometry(radius, 16, 10) : new SphereGeometry(radius, 8, 6);
}

/** A smooth cable through some points, cut into equal lengths. */
export function cable(through: readonly Point[], radius: number, lengths: number): BufferGeometry[] {
  const curve = new CatmullRomCurve3(through.map((point) => new Vector3(...point, 0)));
  const bends = Math.ceil(curve.getLength() / 4 / lengths);
  const sides = 5;
  const whole = new TubeGeometry(curve, bends * lengths, radius, sides);
  const indices = [...(whole.index as BufferAttribute).array];
  const each = indices.length / lengths;
  return Array.from({ length: lengths }, (_, i) =>
    new BufferGeometry().copy(whole).setIndex(indices.slice(i * each, (i + 1) * each)),
  );
}

export function patch([left, bottom, right, top]: Rect, z: number): BufferGeometry {
  return new PlaneGeometry(right - left, top - bottom).translate((left + right) / 2, (bottom + top) / 2, z);
}
