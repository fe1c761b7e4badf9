import { Box3, Color, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { RAIDER_KINDS } from '../../../src/content/siege/names';
import { RAIDERS } from '../../../src/content/siege/raiders';
import { PLOT_SIZE } from '../../../src/sim/siege/plots';
import { adobe, palm, scrub } from '../../../src/view/siege/models/desert';
import { pressFrame, pressHammer } from '../../../src/view/siege/models/press';
import { RAIDER_MODELS } from '../../../src/view/siege/models/raiders';
import { EYE, MAGNET } from '../../../src/view/siege/models/raiders/marks';

const triangles = (geometry) => geometry.getAttribute('position').count / 3;
const bounds = (geometry) => new Box3().setFromBufferAttribute(geometry.getAttribute('position'));
const size = (geometry) => bounds(geometry).getSize(new Vector3());

function wears(geometry, { colour }) {
  const colours = geometry.getAttribute('color');
  const { r, g, b } = new Color(colour);
  const [wanted, found] = [new Vector3(r, g, b), new Vector3()];
  return Array.from({ length: colours.count }).some(
    (_, i) => found.fromBufferAttribute(colours, i).distanceTo(wanted) < 1e-4,
  );
}

describe.each(RAIDER_KINDS)('the %s', (kind) => {
  const { geometry } = RAIDER_MODELS[kind]();
  const { radius, traits } = RAIDERS[kind];
  const boss = traits.includes('boss');

  test('is light enough for a crowd', () => {
    expect(triangles(geometry)).toBeLessThanOrEqual(boss ? 3500 : kind === 'mite' ? 300 : 900);
  });

  test('stands on the ground, as wide as the rules make it', () => {
    const { x, y, z } = size(geometry);
    expect(bounds(geometry).min.y).toBeCloseTo(0, 1);
    expect(Math.abs(x - 2 * radius)).toBeLessThan(0.1);
    expect(y).toBeLessThanOrEqual(boss ? 2.4 : 1.4);
    expect(z).toBeLessThanOrEqual(boss ? 2.7 : 1.9);
  });

  test('has the red eye, and a magnet only if it catches discs', () => {
    expect(wears(geometry, EYE)).toBe(true);
    expect(wears(geometry, MAGNET)).toBe(traits.includes('bounceImmune'));
  });
});

test("the press's bed covers its plot, and its hammer comes down to the ground", () => {
  expect(size(pressFrame()).x).toBeGreaterThanOrEqual(PLOT_SIZE);
  expect(size(pressFrame()).x).toBeLessThan(PLOT_SIZE + 0.5);
  expect(bounds(pressHammer()).min.y).toBeCloseTo(0);
});

test.each([
  { build: scrub, most: 250, height: 0.6 },
  { build: palm, most: 500, height: 4 },
  { build: adobe, most: 900, height: 3 },
])('$build.name has at most $most triangles, and is about $height high', ({ build, most, height }) => {
  const geometry = build();
  expect(triangles(geometry)).toBeLessThanOrEqual(most);
  expect(Math.abs(bounds(geometry).max.y / height - 1)).toBeLessThan(0.1);
});
