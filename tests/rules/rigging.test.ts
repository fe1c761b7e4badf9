import { Document } from '@gltf-transform/core';
import { Matrix4, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { flatten } from '../../src/view/models/detailed';
import { readModel } from '../../src/view/models/read-model';
import { io } from '../../tools/models/store';

/** One upward triangle with no texture coordinates, shown by a node for each [matrix, rigging]. */
async function modelOf(...copies) {
  const file = new Document();
  file.createBuffer();
  const vectors = (values) => file.createAccessor().setType('VEC3').setArray(new Float32Array(values));
  const primitive = file
    .createPrimitive()
    .setAttribute('POSITION', vectors([0, 0, 0, 0, 0, 1, 1, 0, 0]))
    .setAttribute('NORMAL', vectors([0, 1, 0, 0, 1, 0, 0, 1, 0]));
  const mesh = file.createMesh().addPrimitive(primitive);
  const scene = file.createScene();
  for (const [matrix, rigging = {}] of copies)
    scene.addChild(file.createNode().setMesh(mesh).setMatrix(matrix.toArray()).setExtras(rigging));
  return readModel((await io.writeBinary(file)).slice().buffer);
}

const at = (z) => new Matrix4().makeTranslation(0, 0, z);
/** An attribute at each copy's first vertex. */
const each = (geometry, name) => {
  const { array, itemSize, count } = geometry.getAttribute(name);
  return Array.from({ length: count / 3 }, (_, copy) => [
    ...array.slice(copy * 3 * itemSize, (copy * 3 + 1) * itemSize),
  ]);
};

test('a mirrored copy still faces outwards', async () => {
  const { index, attributes } = flatten(await modelOf([at(0)], [new Matrix4().makeScale(-1, 1, 1)]));
  for (const first of [0, 3]) {
    const face = new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(first, first + 3));
    expect(face.getNormal(new Vector3()).y).toBe(1);
  }
});

test('each link slides to the next of its own track, and the last to the first', async () => {
  const links = [
    [at(0), { track: 0 }],
    [at(9), { track: 1 }],
    [at(1), { track: 0 }],
    [at(3), { track: 0 }],
  ];
  const motions = each(flatten(await modelOf(...links, [at(5)])), 'motion');
  expect(motions.map(([, , z]) => z)).toEqual([1, 0, 2, -3, 0]);
});

test('a gun recoils, a smaller wheel turns faster, and a piece with no rigging stays still', async () => {
  const geometry = flatten(
    await modelOf([at(0), { recoil: 0.25 }], [at(0), { axle: [1, 2, 0.1] }], [at(0), { axle: [1, 2, 0.2] }], [at(0)]),
  );
  expect(each(geometry, 'motion').map((motion) => motion[3])).toEqual([0.25, 0, 0, 0]);
  const [gun, small, large, still] = each(geometry, 'axle');
  expect(small).toEqual([1, 2, expect.closeTo(2 * large[2])]);
  expect(large[2]).toBeGreaterThan(0);
  expect([gun[2], still[2]]).toEqual([0, 0]);
});

test("player two's pennant is on player two's tank alone", async () => {
  const model = await modelOf([at(0)], [at(1), { seat: 1 }]);
  expect([0, 1].map((seat) => flatten(model, seat).index.count / 3)).toEqual([1, 2]);
});
