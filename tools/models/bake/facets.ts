import { Line3, type Matrix4, Triangle, Vector2, Vector3 } from 'three';
import type { Coat, Part, Shell } from '../shop/plan';
import type { Solid } from '../shop/solids';

/** The cosines of the angles below which faces shade as one, and above which an edge wears. */
const SMOOTH = Math.cos(0.88);
const SHARP = Math.cos(0.68);

export interface Corner {
  at: Vector3;
  normal: Vector3;
  /** In texels. */
  uv: Vector2;
}

/** A triangle in its part's own space, with all that baking needs to know of it. */
export interface Facet {
  part: Part;
  coat: Coat;
  corners: [Corner, Corner, Corner];
  normal: Vector3;
  /** The sharp, outward edges of its solid that lie near it. */
  edges: Line3[];
}

export function triangleOf({ corners: [a, b, c] }: Facet, matrix?: Matrix4): Triangle {
  const triangle = new Triangle().set(a.at, b.at, c.at);
  if (matrix) for (const point of [triangle.a, triangle.b, triangle.c]) point.applyMatrix4(matrix);
  return triangle;
}

interface Face {
  points: [Vector3, Vector3, Vector3];
  normal: Vector3;
  area: number;
}

/** Triangles that meet share the very same points. */
function cornersOf(solid: Solid | Shell): Face['points'][] {
  if ('triangles' in solid) {
    const seen: Vector3[] = [];
    const shared = (point: Vector3): Vector3 => {
      const twin = seen.find((other) => other.distanceTo(point) < 1e-5);
      if (!twin) seen.push(point);
      return twin ?? point;
    };
    return solid.triangles.map(({ a, b, c }) => [shared(a), shared(b), shared(c)]);
  }
  const { vertProperties, triVerts, numProp, numTri, numVert } = solid.simplify(1e-5).getMesh();
  const vertices = Array.from({ length: numVert }, (_, index) =>
    new Vector3().fromArray(vertProperties, index * numProp),
  );
  return Array.from(
    { length: numTri },
    (_, index) => [...triVerts.subarray(index * 3, index * 3 + 3)].map((vertex) => vertices[vertex]) as Face['points'],
  );
}

function facesOf(solid: Solid | Shell): Face[] {
  return cornersOf(solid)
    .map((points) => {
      const triangle = new Triangle(...points);
      return { points, normal: triangle.getNormal(new Vector3()), area: triangle.getArea() };
    })
    .filter(({ area }) => area > 1e-9);
}

/** Each plane counts once, by its whole area, so that a plate stays flat and its bevel takes all the bend. */
function normalAt(point: Vector3, face: Face, faces: readonly Face[]): Vector3 {
  const sum = new Vector3();
  const counted: Vector3[] = [];
  for (const { points, normal } of faces) {
    const parallel = (other: Vector3): boolean => other.dot(normal) > 0.9995;
    if (!points.includes(point) || normal.dot(face.normal) < SMOOTH || counted.some(parallel)) continue;
    counted.push(normal);
    const area = faces.reduce((total, other) => total + (parallel(other.normal) ? other.area : 0), 0);
    sum.addScaledVector(normal, area ** 1.5);
  }
  return sum.normalize();
}

function sharpEdges(faces: readonly Face[]): Line3[] {
  return faces.flatMap((face, index) =>
    faces.slice(index + 1).flatMap((other) => {
      const shared = other.points.filter((point) => face.points.includes(point));
      const [from, to] = shared;
      const apex = other.points.find((point) => !shared.includes(point));
      if (!from || !to || !apex || face.normal.dot(other.normal) > SHARP) return [];
      return apex.clone().sub(from).dot(face.normal) < 0 ? [new Line3(from, to)] : [];
    }),
  );
}

export function facetsOf(part: Part): Facet[] {
  return part.pieces.flatMap(({ coat, solid }) => {
    const faces = facesOf(solid);
    const edges = sharpEdges(faces);
    return faces.map((face): Facet => {
      const plane = new Triangle(...face.points);
      const near = (point: Vector3): boolean => Math.abs(point.clone().sub(plane.a).dot(face.normal)) < 0.01;
      const corners = face.points.map((at) => ({ at, normal: normalAt(at, face, faces), uv: new Vector2() }));
      return {
        part,
        coat,
        normal: face.normal,
        corners: corners as Facet['corners'],
        edges: edges.filter(({ start, end }) => near(start) && near(end)),
      };
    });
  });
}
