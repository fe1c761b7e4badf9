import { Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createField } from '../../src/sim/field';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { Ground } from '../../src/view/land/ground';
import { GroundMap } from '../../src/view/land/ground-map';
import { heightAt, mayBeSea, WATER_LEVEL } from '../../src/view/land/relief';
import { Scenery } from '../../src/view/land/scenery';
import { createWeather } from '../../src/view/look/weather';
import { PALETTES } from '../../src/view/palettes';
import { Wardrobe } from '../../src/view/wardrobe';
import { range } from './arena';

/** Tiles of height below which the land is shore. */
const LOW = 0.05;

test('no far pine or tenement stands in the sea, on the ground as it is drawn', () => {
  const [weather, map] = [createWeather(), new GroundMap()];
  const [ground, scenery] = [new Ground(weather, map), new Scenery(new Wardrobe(weather))];
  const field = createField(stageFor(DEFAULT_SETUP).rows);
  ground.lay(field);
  const groundAt = (x, z) =>
    new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0)).intersectObject(ground.mesh)[0].point.y;

  const onShore = range(1, 20).flatMap((seed) => {
    scenery.plant(`shore-${seed}`, PALETTES.grass, field, map);
    return [scenery.batches.farPines, scenery.batches.blocks]
      .flatMap(({ planted: { matrices } }) =>
        range(1, matrices.length / 16).map((copy) => [matrices[16 * copy - 4], matrices[16 * copy - 2]]),
      )
      .filter(([x, z]) => mayBeSea(x, z) && heightAt(x, z) < LOW);
  });

  expect(onShore.length).toBeGreaterThan(100);
  expect(onShore.filter(([x, z]) => groundAt(x, z) < WATER_LEVEL)).toEqual([]);
});
