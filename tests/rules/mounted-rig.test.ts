import fc from 'fast-check';
import { MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import { ANIMATIONS, FRAME_GRIP } from '../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { MountedRig } from '../../src/view/weapons/mounted-rig';

const material = new MeshBasicMaterial();
const attributesOf = (rig) => rig.children[0].geometry.attributes;
const bytesOf = (rig) =>
  Buffer.concat(
    ['position', 'normal', 'color', 'finish'].map((name) => Buffer.from(attributesOf(rig)[name].array.buffer)),
  );

test.each(WEAPON_IDS)('%s is one light mesh, whose muzzle is where its sprite has it', (weapon) => {
  const rig = new MountedRig(weapon, material);
  const [x, y] = ANIMATIONS[weapon].tip;
  expect(rig.children).toHaveLength(1);
  expect(attributesOf(rig).position.count / 3).toBeLessThan(4000);
  expect(rig.muzzle.x).toBeCloseTo(0);
  expect(rig.muzzle.y * 32).toBeCloseTo(FRAME_GRIP[1] - y);
  expect(rig.muzzle.z * 32).toBeCloseTo(x - FRAME_GRIP[0]);
});

test.each(WEAPON_IDS)('%s takes any pose, and comes back to rest as it was', (weapon) => {
  const rig = new MountedRig(weapon, material);
  const rest = bytesOf(rig);
  const actions = fc.constantFrom(...ANIMATIONS[weapon].clips.slice(1));
  fc.assert(
    fc.property(actions, fc.integer({ min: 0, max: 20 }), ({ name }, quarters) => {
      rig.pose(name, quarters / 4);
      expect(bytesOf(rig).equals(rest)).toBe(false);
      expect(attributesOf(rig).position.array.every(Number.isFinite)).toBe(true);
      expect(attributesOf(rig).normal.array.every(Number.isFinite)).toBe(true);
      rig.pose('idle', 0);
      expect(bytesOf(rig).equals(rest)).toBe(true);
    }),
    { seed: 6, numRuns: 6 },
  );
});

test('a weapon at rest sends nothing to the graphics card', () => {
  const rig = new MountedRig('kernel_cannon', material);
  const versions = () => Object.values(attributesOf(rig)).map(({ version }) => version);
  const before = versions();
  rig.pose('idle', 0.5);
  expect(versions()).toEqual(before);
});

test('a state that the weapon lacks is refused by name', () => {
  expect(() => new MountedRig('debug_hammer', material).pose('reload', 0)).toThrow('debug_hammer has no state reload');
});
