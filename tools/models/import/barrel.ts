import { Box2, Box3, Vector2, Vector3 } from 'three';
import { inThrees } from './part';

/** Cross-sections along the vehicle, and heights below which it is ignored in turn. */
const SLICES = 128;
const CUTS = 32;

/** What passes for a barrel, in shares of the vehicle's breadth. It is wide enough for twin guns. */
const BARREL = { widest: 0.4, tallest: 0.25, shortest: 0.15, offCentre: 0.25, margin: 0.02 };
/** The least length of a barrel, in its own thicknesses. */
const SLENDER = 1.5;
/** How far a barrel may rise, and swing aside, in shares of its length. */
const STRAY = { up: 0.4, aside: 0.2 };

export interface Barrel {
  length: number;
  mouth: Vector3;
  /** The bounds of the vehicle without it. */
  hull: Box3;
}

/** Where the triangles cross one plane of z. */
type Slice = [Vector2, Vector2][];

/**
 * The longest barrel that points along -z, from the corners of a vehicle's triangles. It goes by shape alone: a barrel
 * is a run of thin cross-sections with air beneath, ahead of everything else at its height.
 */
export function findBarrel(points: readonly Vector3[]): Barrel | undefined {
  const bounds = new Box3().setFromPoints([...points]);
  const size = bounds.getSize(new Vector3());
  const breadth = Math.min(size.x, size.z);
  const step = size.z / SLICES;
  const slices = sliceAlongZ(points, bounds.min.z, step);

  const [run] = Array.from({ length: CUTS }, (_, i) => bounds.min.y + (size.y * (i + 0.5)) / CUTS)
    .map((cut) => thinRun(slices, cut, breadth))
    .filter(({ sections }) => isBarrel(sections, step, breadth, bounds.min.x + size.x / 2))
    .sort((a, b) => b.sections.length - a.sections.length);
  const tip = run?.sections[0]?.getCenter(new Vector2());
  if (!run || !tip) return undefined;

  const tube = run.sections.reduce((all, section) => all.union(section), new Box2());
  tube.expandByScalar(breadth * BARREL.margin);
  const root = bounds.min.z + (run.start + run.sections.length) * step;
  const [gun, hull] = [new Box3(), new Box3()];
  for (const point of points) {
    (point.z < root && tube.containsPoint(new Vector2(point.x, point.y)) ? gun : hull).expandByPoint(point);
  }
  if (gun.isEmpty() || hull.isEmpty()) return undefined;
  return { length: run.sections.length * step, mouth: new Vector3(tip.x, tip.y, gun.min.z), hull };
}

function sliceAlongZ(points: readonly Vector3[], from: number, step: number): Slice[] {
  const triangles = inThrees(points).map((corners) => corners.sort((a, b) => a.z - b.z));
  return Array.from({ length: SLICES }, (_, i) => {
    const z = from + (i + 0.5) * step;
    const crossing = (a: Vector3, b: Vector3): Vector2 => new Vector2().lerpVectors(a, b, (z - a.z) / (b.z - a.z));
    return triangles
      .filter((corners) => corners[0].z < z && z <= corners[2].z)
      .map(([near, middle, far]) => [
        crossing(near, far),
        z <= middle.z ? crossing(near, middle) : crossing(middle, far),
      ]);
  });
}

/** From the foremost thing above the cut, back to where it thickens or comes down to the cut. */
function thinRun(slices: readonly Slice[], cut: number, breadth: number): { start: number; sections: Box2[] } {
  const isAbove = ([a, b]: Slice[number]): boolean => a.y > cut || b.y > cut;
  const start = slices.findIndex((slice) => slice.some(isAbove));
  const sections: Box2[] = [];
  for (const slice of slices.slice(start)) {
    const section = new Box2().setFromPoints(slice.filter(isAbove).flat());
    const { width, height } = section.getSize(new Vector2());
    const thin = width <= breadth * BARREL.widest && height <= breadth * BARREL.tallest;
    if (section.isEmpty() || section.min.y <= cut || !thin) break;
    sections.push(section);
  }
  return { start, sections };
}

/** Rules out stubs, leaning aerials and whatever sticks out near a corner. */
function isBarrel(sections: readonly Box2[], step: number, breadth: number, centreX: number): boolean {
  const [first, middle] = [sections[0], sections[sections.length >> 1]];
  if (!first || !middle) return false;
  const length = sections.length * step;
  const tip = first.getCenter(new Vector2());
  const stray = middle.getCenter(new Vector2()).sub(tip).multiplyScalar(2);
  return (
    length >= breadth * BARREL.shortest &&
    length >= middle.getSize(new Vector2()).height * SLENDER &&
    Math.abs(tip.x - centreX) <= breadth * BARREL.offCentre &&
    Math.abs(stray.x) <= length * STRAY.aside &&
    Math.abs(stray.y) <= length * STRAY.up
  );
}
