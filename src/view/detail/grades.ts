import { BufferAttribute, type BufferGeometry, InstancedBufferAttribute, Triangle, Vector3 } from 'three';
import { SUNWARD } from '../land/sky';
import { Surface } from './collapse';
import { type Facet, Leaves } from './leaves';

/** Tiles by which each grade may stray from the model. */
const ERRORS = Array.from({ length: 9 }, (_, step) => 0.02 * Math.SQRT2 ** step);
/** A grade is kept if it has at most this share of the triangles of the one before, and enough left to have a shape. */
const KEPT = { share: 0.92, triangles: 8 };
/** The rise of a normal above which its face is turned to the sun at any yaw. Only faces turned away cast shadows. */
const SUNNY = Math.hypot(SUNWARD.x, SUNWARD.z) + 0.02;
/** The rise of a normal below which no camera sees its face, up to a height in tiles. */
const UNDERSIDE = { rise: -0.98, height: 0.7 };

/** One level of detail: a run of its geometry's index. */
export interface Grade {
  error: number;
  start: number;
  count: number;
  /** Of an upright model, how many at the run's start cast no shadow, and how many at its end never show. */
  tops: number;
  undersides: number;
}

/**
 * Gives a geometry of one material an index of ever simpler copies, and returns them, the whole model first.
 * A corner that moves takes its colour, normal and rigging along.
 */
export function addGrades(geometry: BufferGeometry, plant: boolean = false): Grade[] {
  const positions = geometry.getAttribute('position');
  const source = geometry.index?.array ?? [...Array(positions.count).keys()];
  const surface = new Surface(positions, source);
  const leaves = plant ? new Leaves(surface) : null;
  const grades: Grade[] = [];
  const index: number[] = [];
  const moves: Move[] = [];
  /** Where each vertex was last put, and its number there. */
  const placed: { point: Vector3; number: number }[] = [];
  const numberOf = (vertex: number, point: Vector3): number => {
    if (placed[vertex]?.point !== point)
      placed[vertex] = { point, number: placed[vertex] ? positions.count - 1 + moves.push({ vertex, point }) : vertex };
    return placed[vertex].number;
  };

  for (const error of [0, ...ERRORS]) {
    if (error > 0) surface.simplify(error);
    const facets = [...surface.faces, ...(leaves?.thinned(error) ?? [])];
    const [last, count] = [grades.at(-1), 3 * facets.length];
    if (last && (count > KEPT.share * last.count || facets.length < KEPT.triangles)) continue;
    const runs = byFacing(facets);
    grades.push({ error, start: index.length, count, tops: 3 * runs[0].length, undersides: 3 * runs[2].length });
    for (const { first, points } of runs.flat())
      for (const [at, point] of points.entries()) index.push(numberOf(source[first + at] as number, point));
  }
  release(geometry);
  addVertices(geometry, moves);
  geometry.setIndex(index).setDrawRange(0, grades[0]?.count ?? 0);
  for (const group of geometry.groups) group.count = Infinity;
  return grades;
}

function byFacing(facets: readonly Facet[]): [tops: Facet[], sides: Facet[], undersides: Facet[]] {
  const runs: [Facet[], Facet[], Facet[]] = [[], [], []];
  const normal = new Vector3();
  for (const facet of facets) {
    const [a, b, c] = facet.points as [Vector3, Vector3, Vector3];
    const rise = Triangle.getNormal(a, b, c, normal).y;
    runs[rise > SUNNY ? 0 : rise < UNDERSIDE.rise && a.y < UNDERSIDE.height ? 2 : 1].push(facet);
  }
  return runs;
}

/** Frees its buffers on the graphics card, except those of its instances, which other geometries are bound to. */
function release(geometry: BufferGeometry): void {
  const all = geometry.attributes;
  geometry.attributes = Object.fromEntries(ofVertices(geometry));
  geometry.dispose();
  geometry.attributes = all;
}

const ofVertices = ({ attributes }: BufferGeometry): [string, BufferGeometry['attributes'][string]][] =>
  Object.entries(attributes).filter(([, attribute]) => !(attribute instanceof InstancedBufferAttribute));

interface Move {
  vertex: number;
  point: Vector3;
}

function addVertices(geometry: BufferGeometry, moves: readonly Move[]): void {
  for (const [name, { array, count, itemSize }] of ofVertices(geometry)) {
    const values = new Float32Array((count + moves.length) * itemSize);
    values.set(array);
    moves.forEach(({ vertex, point }, move) => {
      const at = (count + move) * itemSize;
      if (name === 'position') point.toArray(values, at);
      else values.copyWithin(at, vertex * itemSize, (vertex + 1) * itemSize);
    });
    geometry.setAttribute(name, new BufferAttribute(values, itemSize));
  }
}
