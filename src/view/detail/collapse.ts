import { type BufferAttribute, type InterleavedBufferAttribute, Triangle, Vector3 } from 'three';

/** What sliding along a surface costs beside leaving it. It keeps paint in place, and spikes at their length. */
const SLIDE = 0.004;
/** The cosines of the most that a face may turn, and of a fold so sharp that it counts as a border. */
const COSINE = { turn: 0.3, fold: -0.7 };
/** Corners this near, in tiles, are one point. */
const WELD = 1 / 4096;

/** Where corners meet. `planes` is a quadric: it sums the squared distances from all that the point stands in for. */
export class Point extends Vector3 {
  faces: Face[] = [];
  readonly planes: Ten = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  /** The cost of its cheapest move, as last worked out. */
  cost = 0;

  /** Adds the plane through it that has this normal. A shorter normal counts for less. */
  hold({ x, y, z }: Vector3): void {
    const w = -(x * this.x + y * this.y + z * this.z);
    add(this.planes, [x * x, y * y, z * z, x * y, x * z, y * z, x * w, y * w, z * w, w * w]);
  }

  costAt({ x, y, z }: Vector3): number {
    const q = this.planes;
    return (
      x * (q[0] * x + 2 * (q[3] * y + q[4] * z + q[6])) +
      y * (q[1] * y + 2 * (q[5] * z + q[7])) +
      z * (q[2] * z + 2 * q[8]) +
      q[9]
    );
  }
}

type Ten = [number, number, number, number, number, number, number, number, number, number];

export interface Face {
  /** Its first corner's place in the index that it came from. */
  first: number;
  points: [Point, Point, Point];
  normal: Vector3;
  gone: boolean;
}

const way = new Vector3();

function add(sums: number[], terms: readonly number[]): void {
  for (let i = 0; i < sums.length; i++) (sums[i] as number) += terms[i] as number;
}

/** A surface that is made ever simpler by moving points onto their neighbours. */
export class Surface {
  faces: Face[] = [];
  private readonly points: Point[];

  constructor(positions: BufferAttribute | InterleavedBufferAttribute, index: ArrayLike<number>) {
    const welded = new Map<number, Point>();
    const pointAt = (corner: number): Point => {
      const { x, y, z } = way.fromBufferAttribute(positions, index[corner] as number);
      const key = (Math.round(x / WELD) * 2 ** 17 + Math.round(y / WELD)) * 2 ** 17 + Math.round(z / WELD);
      if (!welded.has(key)) welded.set(key, new Point(x, y, z));
      return welded.get(key) as Point;
    };
    for (let first = 0; first < index.length; first += 3) {
      const points: Face['points'] = [pointAt(first), pointAt(first + 1), pointAt(first + 2)];
      const face = { first, points, normal: Triangle.getNormal(...points, new Vector3()), gone: false };
      if (face.normal.lengthSq() === 0) continue;
      this.faces.push(face);
      for (const point of points) point.faces.push(face);
    }
    this.points = [...welded.values()];
    for (const face of this.faces) anchor(face);
    for (const point of this.points)
      for (let axis = 0; axis < 3; axis++) point.hold(way.setScalar(0).setComponent(axis, Math.sqrt(SLIDE)));
  }

  /** Its faces, grouped by what they are joined to. */
  pieces(): Face[][] {
    const left = new Set(this.faces);
    const pieces: Face[][] = [];
    for (const seed of left) {
      const piece = [seed];
      left.delete(seed);
      for (const { points } of piece)
        for (const face of points.flatMap(({ faces }) => faces)) if (left.delete(face)) piece.push(face);
      pieces.push(piece);
    }
    return pieces;
  }

  /** Takes whole pieces out, and leaves them as they are. */
  remove(faces: readonly Face[]): void {
    for (const face of faces) {
      face.gone = true;
      for (const point of face.points) point.faces = [];
    }
    this.faces = this.faces.filter((face) => !face.gone);
  }

  /** Makes every move that keeps within about `error` tiles of the first surface. */
  simplify(error: number): void {
    for (let moved = true; moved; ) {
      moved = false;
      for (const point of this.points) if (point.cost <= error ** 2 && collapse(point, error ** 2)) moved = true;
    }
    this.faces = this.faces.filter((face) => !face.gone);
  }
}

/** Holds a face's points to its plane, and to its borders. */
function anchor(face: Face): void {
  const { points, normal } = face;
  let from = points[2];
  for (const to of points) {
    to.hold(normal);
    if (
      !to.faces.some((other) => other !== face && other.points.includes(from) && other.normal.dot(normal) > COSINE.fold)
    ) {
      way.subVectors(to, from).cross(normal).normalize();
      from.hold(way);
      to.hold(way);
    }
    from = to;
  }
}

function collapse(point: Point, most: number): boolean {
  let target: Point | undefined;
  point.cost = Infinity;
  for (const { points } of point.faces) {
    for (const other of points) {
      const cost = other === point ? Infinity : point.costAt(other);
      if (cost >= point.cost || (cost <= most && overturns(point, other))) continue;
      point.cost = cost;
      target = other;
    }
  }
  if (!target || point.cost > most) return false;

  add(target.planes, point.planes);
  for (const face of point.faces) {
    face.gone = face.points.includes(target);
    for (const other of face.points) {
      other.cost = 0;
      if (face.gone && other !== point) other.faces.splice(other.faces.indexOf(face), 1);
    }
    face.points[face.points.indexOf(point)] = target;
    if (!face.gone) target.faces.push(face);
  }
  point.faces = [];
  return true;
}

function overturns(point: Point, target: Point): boolean {
  for (const { points, normal } of point.faces) {
    if (points.includes(target)) continue;
    const at = points.indexOf(point);
    Triangle.getNormal(target, points[(at + 1) % 3] as Point, points[(at + 2) % 3] as Point, way);
    if (way.dot(normal) < COSINE.turn) return true;
  }
  return false;
}
