import { beforeAll, expect, test } from 'vitest';
import { Census } from '../../tools/bench/geometry/census';

let census: Census;
beforeAll(async () => {
  census = await Census.create();
}, 120_000);

test('a co-op fight keeps to its draw calls and triangles, on every stage', () => {
  const { high, low } = census.peaks('classic', { samples: 1, apart: 24 });
  expect(high.drawCalls).toBeGreaterThan(40);
  expect(high.drawCalls).toBeLessThanOrEqual(60);
  expect(high.triangles).toBeGreaterThan(2 * low.triangles);
  expect(high.triangles).toBeLessThanOrEqual(400_000);
  expect(low.triangles).toBeLessThanOrEqual(120_000);
});

test('so does a Siege of 200 raiders and 60 towers', () => {
  const { high, low } = census.peaks('siege', { samples: 1, apart: 4 });
  expect(high.drawCalls).toBeGreaterThan(70);
  expect(high.drawCalls).toBeLessThanOrEqual(100);
  expect(high.triangles).toBeLessThanOrEqual(800_000);
  expect(low.triangles).toBeLessThanOrEqual(300_000);
});
