import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { FIELD_SIZE, Terrain } from '../../src/content/terrain';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createField, setTile } from '../../src/sim/field';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import { Ground } from '../../src/view/land/ground';
import { GroundMap } from '../../src/view/land/ground-map';
import { MIDDLE, WATER_LEVEL } from '../../src/view/land/relief';
import { Water } from '../../src/view/land/water';
import { createWeather } from '../../src/view/look/weather';
import { range } from './arena';

/** Tiles: the highest that a wave rises. */
const WAVE = 0.03;

const CLASSIC_STAGES = range(1, 35).map((stage) => stageFor({ ...DEFAULT_SETUP, mode: 'classic', stage }));
const SIEGE_STAGES = SIEGE_STAGE_IDS.map(
  (_, at) => createSiege({ ...DEFAULT_SETUP, mode: 'siege', stage: at + 1 }).stage,
);
const [weather, map] = [createWeather(), new GroundMap()];
const [ground, water] = [new Ground(weather, map), new Water(weather, map)];

function trianglesOf({ index, drawRange, attributes: { position } }) {
  const corner = (at) => [position.getX(index.getX(at)), position.getY(index.getX(at)), position.getZ(index.getX(at))];
  return Array.from({ length: drawRange.count / 3 }, (_, face) => [0, 1, 2].map((at) => corner(3 * face + at)));
}

/** Says whether the water laid for a field reaches a place. Each of its triangles is half of an upright box. */
function sheetOn(field) {
  water.lay(field);
  const boxes = trianglesOf(water.geometry).map((corners) =>
    [0, 2].flatMap((axis) => [Math.min, Math.max].map((most) => most(...corners.map((corner) => corner[axis])))),
  );
  return (x, z) => boxes.some(([west, east, north, south]) => x >= west && x <= east && z >= north && z <= south);
}

function dryField() {
  const field = createField(CLASSIC_STAGES[0].rows);
  field.cells.fill(Terrain.ground);
  return field;
}

/** The places where the ground map has any water, and so where the ground's shader may sink a bed. */
function bedsOf(field) {
  map.survey(field);
  const beds = [];
  const { data, width } = map.texture.image;
  const place = (texel) => MIDDLE + (texel + 0.5 - width / 2) / 4;
  for (let texel = 0; texel < width ** 2; texel++)
    if (data[4 * texel + 2] > 0) beds.push([place(texel % width), place(Math.floor(texel / width))]);
  return beds;
}

test('the sea lies wherever the ground’s own triangles dip below it, out to the fog', () => {
  const field = dryField();
  const reaches = sheetOn(field);
  ground.lay(field);
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const points = trianglesOf(ground.mesh.geometry).flatMap(([a, b, c]) =>
    shares.flatMap((u) => shares.map((v) => a.map((at, axis) => at + u * (b[axis] - at + v * (c[axis] - b[axis]))))),
  );
  const sunk = points.filter(([x, y, z]) => y < WATER_LEVEL + WAVE && Math.hypot(x - MIDDLE, z - MIDDLE) < 180);
  expect(sunk.length).toBeGreaterThan(1000);
  expect(sunk.filter(([x, , z]) => !reaches(x, z))).toEqual([]);
});

test('every stage’s ponds and rivers are filled to their banks', () => {
  let beds = 0;
  for (const { rows } of [...CLASSIC_STAGES, ...SIEGE_STAGES]) {
    const field = createField(rows);
    const reaches = sheetOn(field);
    beds += bedsOf(field).length;
    expect(bedsOf(field).filter(([x, z]) => !reaches(x, z))).toEqual([]);
  }
  expect(beds).toBeGreaterThan(10_000);
});

test('so is water painted anywhere, edges and corners included', () => {
  const line = fc.nat(FIELD_SIZE - 1).map((tile) => tile + 0.5);
  fc.assert(
    fc.property(fc.array(fc.record({ x: line, y: line }), { minLength: 1 }), (tiles) => {
      const field = dryField();
      for (const tile of tiles) setTile(field, tile, Terrain.water);
      const reaches = sheetOn(field);
      expect(bedsOf(field).map(([x, z]) => reaches(x, z))).toSatisfy((all) => all.length > 0 && all.every(Boolean));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('none lies under a dry field', () => {
  const reaches = sheetOn(dryField());
  const lines = Array.from({ length: FIELD_SIZE }, (_, tile) => tile + 0.5);
  expect(lines.flatMap((x) => lines.filter((z) => reaches(x, z)))).toEqual([]);
});
