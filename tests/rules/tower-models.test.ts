import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Box3, MathUtils, Mesh, MeshStandardMaterial, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { TOWER_KINDS } from '../../src/content/siege/names';
import { SLOTS, TOWER_SLOTS } from '../../src/content/slots';
import { PLOT_SIZE } from '../../src/sim/siege/plots';
import { createWeather } from '../../src/view/look/weather';
import { drawTower, towerModel } from '../../src/view/siege/models/towers';
import { TowerBatches } from '../../src/view/siege/tower-batches';
import { Wardrobe } from '../../src/view/wardrobe';
import { readBareModels } from '../../tools/bench/geometry/blind-view';
import { io, MODELS_FOLDER, readManifest } from '../../tools/models/store';

const AT_REST = { aim: 0, level: 1, recoil: 0, flash: 0, doused: 0, ghost: 0 };
const manifest = readManifest();
const drawn = (towers) => towers.children.filter(({ layers }) => layers.isEnabled(0));

test.each(TOWER_KINDS)('the %s tower keeps to its plot and its budget, and its head grows at each rank', (kind) => {
  const { geometry } = towerModel(kind);
  const { box, triangles } = SLOTS[`tower-${kind}`];
  expect(geometry.index.count / 3).toBeLessThanOrEqual(triangles);

  const { position, joint } = geometry.attributes;
  const [foot, whole, ranks] = [new Box3(), new Box3(), new Set()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const point = new Vector3().fromBufferAttribute(position, vertex);
    whole.expandByPoint(point);
    if (joint.getX(vertex)) foot.expandByPoint(point);
    else ranks.add(joint.getY(vertex));
  }
  expect([...ranks].sort()).toEqual([0, 1, 2, 3]);
  expect(Math.max(foot.max.x, foot.max.z, -foot.min.x, -foot.min.z)).toBeLessThanOrEqual(box[0] / 2 + 0.001);
  expect(whole.max.y).toBeLessThanOrEqual(box[1] + 0.02);
});

test.each(TOWER_KINDS)('the gun of a %s tower keeps clear of a neighbour that aims alike', (kind) => {
  const { geometry, muzzle } = towerModel(kind);
  const { position, joint } = geometry.attributes;
  // Pennants stream further out, but overhead.
  const inTheWay = (vertex) => !joint.getX(vertex) && position.getY(vertex) < muzzle.height + 0.2;
  const head = Array.from({ length: position.count }, (_, vertex) => vertex).filter(inTheWay);
  const widths = Array.from({ length: 180 }, (_, degrees) => {
    const aim = MathUtils.degToRad(degrees);
    const along = head.map((vertex) => position.getX(vertex) * Math.sin(aim) + position.getZ(vertex) * Math.cos(aim));
    return Math.max(...along) - Math.min(...along);
  });
  expect(Math.max(...widths)).toBeLessThanOrEqual(PLOT_SIZE);
});

test('the baked towers weigh 900 kB at most, and are rigged as their drawings are', async () => {
  expect(TOWER_SLOTS.reduce((sum, slot) => sum + manifest[slot].bytes, 0)).toBeLessThanOrEqual(900_000);
  for (const kind of TOWER_KINDS.filter((name) => manifest[`tower-${name}`].source.kind === 'script')) {
    const model = await io.readBinary(new Uint8Array(readFileSync(join(MODELS_FOLDER, `tower-${kind}.glb`))));
    const nodes = model.getRoot().listNodes();
    const riggings = drawTower(kind).fitments.flatMap(({ copies, rigging }) => copies.map(() => rigging));
    expect(nodes.map((node) => node.getExtras())).toEqual(riggings);
  }
});

test('no ground shows through the foot of a baked tower', async () => {
  const models = await readBareModels();
  // A little off the vertical, and from just above the foot, so that nothing higher up hides a gap.
  const sight = new Raycaster(new Vector3(), new Vector3(0.01, -1, 0).normalize());
  const gaps = [];
  for (const slot of TOWER_SLOTS.filter((name) => manifest[name].source.kind === 'script')) {
    const pieces = models[slot].pieces.filter(({ userData }) => !userData.rank);
    for (let radius = 0.45; radius < 0.78; radius += 0.01) {
      sight.ray.origin.setFromCylindricalCoords(radius, 1.05, 0.45);
      if (sight.intersectObjects(pieces, false).length === 0) gaps.push(`${slot} at ${radius.toFixed(2)}`);
    }
  }
  expect(gaps).toEqual([]);
});

test('a kind is one draw however many stand, and none when there are none', () => {
  const towers = new TowerBatches(new Wardrobe(createWeather()));
  expect(drawn(towers)).toEqual([]);
  const levels = [1, 9, 10, 29, 30, 64, 65, 100];
  for (const level of levels) towers.put('mortar', 0, 0, 0, { ...AT_REST, level });
  for (let extra = 0; extra < 200; extra++) towers.put('mortar', extra, 0, 0, AT_REST);

  expect(drawn(towers).map(({ count }) => count)).toEqual([170]);
  const { stance } = drawn(towers)[0].geometry.attributes;
  expect(levels.map((_, index) => stance.getY(index))).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  towers.empty();
  expect(drawn(towers)).toEqual([]);
});

test('towers made after the detailed set is on show wear it, and can go back', () => {
  const wardrobe = new Wardrobe(createWeather());
  const piece = new Mesh(towerModel('dart').geometry, new MeshStandardMaterial({ name: 'baked' }));
  wardrobe.show({ 'tower-dart': { pieces: [piece], materials: [piece.material] } });
  const towers = new TowerBatches(wardrobe);
  towers.put('dart', 0, 0, 0, AT_REST);
  expect(drawn(towers)[0].material).toMatchObject([{ name: 'baked' }]);
  wardrobe.show({});
  expect(drawn(towers)[0].material).toMatchObject({ vertexColors: true });
});
