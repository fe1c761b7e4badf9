import { type Accessor, type Document, Primitive } from '@gltf-transform/core';
import { Matrix3, Plane, Triangle, Vector2, Vector3 } from 'three';
import { SLOTS, type SlotName } from '../../../src/content/slots';
import { type Surface, surfaceOf } from './materials';
import { type Corner, inThrees, type Part } from './part';
import { listPlacements, type Placement } from './placements';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

/** A model thinner than this share of its breadth is flat. */
const FLAT = 1e-3;

/** The triangles that the model draws, with every transform applied. Points and lines are left out. */
export function bake(model: Document, slot: SlotName): Part[] {
  const placements = listPlacements(model).filter(({ primitive }) => countOf(primitive) > 0);
  const triangles = placements.reduce((sum, { primitive, copies }) => sum + countOf(primitive) * copies, 0);
  const most = SLOTS[slot].triangles;
  if (triangles === 0) throw new Error('it has no triangles');
  if (triangles > most) throw new Error(`it has ${triangles} triangles, and ${slot} takes ${most} at most`);

  const parts = placements.map(bakePart).filter(({ corners }) => corners.length > 0);
  if (isFlat(parts.flatMap(({ corners }) => corners.map(({ position }) => position)))) {
    throw new Error('its geometry is flat');
  }
  return parts;
}

function countOf(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const count = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(count / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? count - 2 : 0;
}

function verticesOf(primitive: Primitive, triangle: number): number[] {
  const mode = primitive.getMode();
  let places = [triangle * 3, triangle * 3 + 1, triangle * 3 + 2];
  if (mode === TRIANGLE_STRIP) places = [triangle, triangle + 1 + (triangle % 2), triangle + 2 - (triangle % 2)];
  if (mode === TRIANGLE_FAN) places = [triangle + 1, triangle + 2, 0];
  return places.map((place) => primitive.getIndices()?.getScalar(place) ?? place);
}

function bakePart(placement: Placement): Part {
  const { primitive, copies, matrix } = placement;
  const surface = surfaceOf(primitive);
  const corners: Corner[] = [];
  for (let copy = 0; copy < copies; copy++) {
    for (let triangle = 0; triangle < countOf(primitive); triangle++) {
      const vertices = verticesOf(primitive, triangle);
      const three = vertices.map((vertex) => bakeCorner(placement, surface, copy, vertex));
      if (matrix(copy, vertices[0] ?? 0).determinant() < 0) three.reverse();
      const [a, b, c] = three as [Corner, Corner, Corner];
      const facing = Triangle.getNormal(a.position, b.position, c.position, new Vector3());
      // A triangle without area draws nothing, and mustn't widen the model's bounds.
      if (facing.lengthSq() === 0) continue;
      for (const { normal } of three) if (!(normal.lengthSq() > 0.5)) normal.copy(facing);
      corners.push(...three);
    }
  }
  return { surface, corners };
}

function bakeCorner({ primitive, matrix }: Placement, surface: Surface, copy: number, vertex: number): Corner {
  const read = (accessor: Accessor | null | undefined): number[] | undefined => {
    if (accessor && vertex >= accessor.getCount()) throw new Error("a triangle uses a vertex that isn't there");
    return accessor?.getElement(vertex, []);
  };
  const vector = (name: string): Vector3 => new Vector3().fromArray(read(primitive.getAttribute(name)) ?? [0, 0, 0]);
  const world = matrix(copy, vertex);
  const position = vector('POSITION').applyMatrix4(world);
  const normal = vector('NORMAL').applyNormalMatrix(new Matrix3().getNormalMatrix(world));
  const uv = new Vector2().fromArray(read(surface.mapping?.uvs) ?? [0, 0]);
  if (surface.mapping) uv.applyMatrix3(surface.mapping.transform);
  const colour = read(primitive.getAttribute('COLOR_0'));
  if (![position.lengthSq(), ...uv, ...(colour ?? [])].every(Number.isFinite)) {
    throw new Error("its geometry has numbers that aren't finite");
  }
  return { position, normal, uv, colour };
}

/** In any plane, not only an upright or a level one. */
function isFlat(points: readonly Vector3[]): boolean {
  const [largest] = inThrees(points)
    .map((corners) => new Triangle(...corners))
    .sort((a, b) => b.getArea() - a.getArea());
  if (!largest) return true;
  const plane = largest.getPlane(new Plane());
  const breadth = points.reduce((most, point) => Math.max(most, point.distanceTo(largest.a)), 0);
  return points.every((point) => Math.abs(plane.distanceToPoint(point)) < breadth * FLAT);
}
