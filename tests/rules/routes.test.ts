import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELD_SIZE, Terrain } from '../../src/content/terrain';
import { CELLS, cellCentre, cellsUnder, createField, setCell, terrainAt } from '../../src/sim/field';
import { BLOCKED, byStreet, nodeCosts, nodePoint, throughBrick, toBeacon } from '../../src/sim/routes';

const OPEN = Array(FIELD_SIZE).fill(Terrain.ground.repeat(FIELD_SIZE));
const index = fc.noBias(fc.integer({ min: 0, max: CELLS - 1 }));
/** Single cells, so that most tiles that they touch are of mixed terrain, as half-broken brick is. */
const changes = fc.array(fc.tuple(index, index, fc.constantFrom(...Object.values(Terrain))), {
  minLength: 50,
  maxLength: 200,
});
const tolls = fc.constantFrom(byStreet, throughBrick, toBeacon);

function expectedCost(field, toll, node) {
  const point = nodePoint(node);
  if (point.x % FIELD_SIZE === 0 || point.y % FIELD_SIZE === 0) return BLOCKED;
  return Math.max(...cellsUnder(point, 1).map((cell) => toll(terrainAt(field, cell))));
}

test('a node costs the highest toll on its four tiles, and follows the field as it changes', () => {
  const property = fc.property(changes, changes, tolls, (first, second, toll) => {
    const field = createField(OPEN);
    for (const batch of [first, second]) {
      for (const [column, row, terrain] of batch) setCell(field, cellCentre(column, row), terrain);
      const costs = [...nodeCosts(field, toll)];
      expect(costs).toEqual(costs.map((_, node) => expectedCost(field, toll, node)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
