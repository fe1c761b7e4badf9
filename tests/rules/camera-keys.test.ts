import { expect, test } from 'vitest';
import { steer } from '../../src/input/camera-keys';
import { CameraRig } from '../../src/view/camera';

function after(codes, repeat = false) {
  const rig = new CameraRig();
  rig.setMode('free');
  const used = codes.map((code) => steer(rig, { code, repeat }));
  rig.follow([], Infinity);
  rig.aim(0);
  return { used, yaw: rig.yaw, distance: rig.camera.position.distanceTo(rig.focus) };
}

test('six presses make a quarter turn, and the repeats of a held key go in finer steps', () => {
  expect(after(Array(6).fill('Comma')).yaw).toBeCloseTo(Math.PI / 2);
  expect(after(Array(24).fill('Period'), true).yaw).toBeCloseTo(-Math.PI / 2);
});

test('the brackets zoom in and out, and undo each other', () => {
  const { distance } = after([]);
  expect(after(['BracketRight']).distance).toBeLessThan(distance);
  expect(after(['BracketLeft']).distance).toBeGreaterThan(distance);
  expect(after(['BracketLeft', 'BracketRight']).distance).toBeCloseTo(distance);
});

test('any other key is left alone', () => {
  expect(after(['KeyQ'])).toEqual({ ...after([]), used: [false] });
});
