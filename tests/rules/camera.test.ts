import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FIELD_SIZE } from '../../src/content/terrain';
import { createGame } from '../../src/sim/arcade/create';
import { DIRECTIONS } from '../../src/sim/command';
import { WHOLE_WINDOW } from '../../src/view/board';
import { CameraRig } from '../../src/view/camera';
import { subjectsOf } from '../../src/view/subjects';
import { go, play, SETUP, STAGE_NUMBERS } from './arena';

function chase(subjects, aspect, yaw = 0, zoom = 1) {
  const rig = new CameraRig();
  rig.camera.aspect = aspect;
  rig.setMode('chase');
  rig.orbit(yaw, 0);
  rig.zoomBy(zoom);
  // Its pitch follows its distance, so it settles over a few goes.
  for (let go = 0; go < 8; go++) rig.follow(subjects, Infinity);
  rig.aim(0);
  return ({ x, y }) => new Vector3(x, 0, y).project(rig.camera);
}

const between = (min, max) => fc.double({ min, max, noNaN: true });
const place = between(0.72, FIELD_SIZE - 0.72);
const tank = fc.record({ x: place, y: place, facing: fc.constantFrom(...DIRECTIONS) });

test('the chase camera shows a tank anywhere, in any window, orbit and zoom', () => {
  fc.assert(
    fc.property(tank, between(0.5, 2.4), between(-3.2, 3.2), between(0.5, 1.9), (subject, ...view) => {
      const { x, y } = chase([subject], ...view)(subject);
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.95);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it shows both of two tanks', () => {
  fc.assert(
    fc.property(tank, tank, between(0.5, 2.4), between(-3.2, 3.2), (one, other, ...view) => {
      for (const { x, y } of [one, other].map(chase([one, other], ...view)))
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.95);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('in an upright window every stage opens with its beacon in view, until the tank moves or the tune ends', () => {
  for (const stage of STAGE_NUMBERS) {
    const game = createGame({ ...SETUP, stage });
    for (const { x, y } of [game.players[0], game.beacon].map(chase(subjectsOf(game, true), 0.6)))
      expect(Math.max(Math.abs(x), Math.abs(y)), `stage ${stage}`).toBeLessThan(0.8);
  }
  const [wide, moved, waited] = [createGame(SETUP), createGame(SETUP), createGame(SETUP)];
  play(moved, 0.2, go('west'));
  play(waited, 5);
  expect(subjectsOf(wide, false)).toEqual(wide.players);
  for (const game of [moved, waited]) expect(subjectsOf(game, true)).toEqual(game.players);
});

test('a campaign’s tactical camera fills what the HUD leaves clear, and looks over the walls', () => {
  const clear = fc.record({ y: between(-0.2, 0.2), halfWidth: between(0.5, 1), halfHeight: between(0.5, 0.8) });
  const corners = [0, FIELD_SIZE].flatMap((x) => [0, FIELD_SIZE].map((z) => new Vector3(x, 0, z)));
  fc.assert(
    fc.property(clear, between(0.5, 2.4), between(-3.2, 3.2), (box, aspect, yaw) => {
      const rig = Object.assign(new CameraRig(), { clear: { x: 0, ...box }, steep: true });
      rig.camera.aspect = aspect;
      rig.setMode('tactical');
      rig.orbit(yaw, 0);
      rig.follow([], Infinity);
      rig.aim(0);
      const seen = corners.map((corner) => corner.clone().project(rig.camera));
      const reach = seen.flatMap(({ x, y }) => [Math.abs(x) / box.halfWidth, Math.abs(y - box.y) / box.halfHeight]);
      expect(Math.max(...reach)).toBeLessThan(1);
      expect(Math.max(...reach)).toBeGreaterThan(0.93);
      expect(Math.asin(-rig.camera.getWorldDirection(new Vector3()).y)).toBeGreaterThan(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('at the far edge, the field still fills more than half of the picture', () => {
  const seen = chase([{ x: 13, y: 1, facing: 'north' }], 16 / 9);
  expect(seen({ x: 13, y: 0 }).y).toBeGreaterThan(0.1);
});

test('in an upright window, the far gates are below the HUD from the near edge', () => {
  const seen = chase([{ x: 9, y: 25, facing: 'north' }], 360 / 472);
  expect(seen({ x: 13, y: 1 }).y).toBeLessThan(0.5);
});

test('in an upright window, a lone tank keeps out of the bottom right, where the radar is', () => {
  fc.assert(
    fc.property(tank, between(-3.2, 3.2), (subject, yaw) => {
      const { x, y } = chase([subject], 320 / 404, yaw)(subject);
      expect(x < 0.3 || y > -0.4).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('the title’s tour holds its tank above an upright menu, also in Siege, whose board asks for the whole window', () => {
  fc.assert(
    fc.property(tank, between(0.4, 0.9), fc.constantFrom(null, WHOLE_WINDOW), (subject, aspect, clear) => {
      const rig = Object.assign(new CameraRig(), { clear });
      rig.camera.aspect = aspect;
      rig.follow([subject], Infinity);
      rig.aim(0);
      expect(new Vector3(subject.x, 0, subject.y).project(rig.camera).y).toBeGreaterThan(0.25);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a button zooms near, far and back, and joins that round from any zoom', () => {
  const rig = new CameraRig();
  rig.camera.aspect = 16 / 9;
  const distance = () => {
    rig.follow([{ x: 13, y: 13, facing: 'north' }], Infinity);
    rig.aim(0);
    return rig.camera.position.distanceTo(rig.focus);
  };
  const press = () => {
    rig.stepZoom();
    return distance();
  };
  for (const mode of ['chase', 'free']) {
    rig.setMode(mode);
    const [usual, near, far, again] = [distance(), press(), press(), press()];
    expect(near).toBeLessThan(usual * 0.7);
    expect(far).toBeGreaterThan(usual * 1.3);
    expect(again).toBeCloseTo(usual);
    fc.assert(
      fc.property(between(0.1, 5), (factor) => {
        rig.zoomBy(factor);
        expect([press(), press(), press()]).toContainEqual(expect.closeTo(usual));
      }),
      { seed: 1 },
    );
  }
});
