import { BufferGeometry, ShapeUtils, type Vector2, Vector3 } from 'three';
import { cycle } from '../../sim/lists';

/** An outline drawn out from z = 0, as loose triangles. three's own extrusion would bring all of its curves with it. */
export function prismOf(outline: Vector2[], depth: number): BufferGeometry {
  const ring = ShapeUtils.isClockWise(outline) ? outline : outline.toReversed();
  const cornerAt =
    (z: number) =>
    (index: number): Vector3 =>
      new Vector3(cycle(ring, index).x, cycle(ring, index).y, z);
  const [far, near] = [cornerAt(0), cornerAt(depth)];
  const faces = ShapeUtils.triangulateShape(ring, []);
  const sides = ring.map((_, index) => [index, index + ring.length - 1] as const).reverse();
  const geometry = new BufferGeometry().setFromPoints([
    ...faces.flatMap((face) => face.toReversed().map(far)),
    ...faces.flatMap((face) => face.map(near)),
    ...sides.flatMap(([from, to]) => [far(from), far(to), near(from), far(to), near(to), near(from)]),
  ]);
  geometry.computeVertexNormals();
  return geometry;
}
