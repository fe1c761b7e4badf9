import { Raycaster, Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FIELD_SIZE } from '../../../src/content/terrain';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { createSiege } from '../../../src/sim/siege/create';
import { giveOrder } from '../../../src/sim/siege/orders';
import { PLOTS, plotAt, plotCentre } from '../../../src/sim/siege/plots';
import { waysOf } from '../../../src/sim/siege/ways';
import type { Box } from '../../../src/view/board';
import { CameraRig } from '../../../src/view/camera';
import { floorOf } from '../../../src/view/siege/heights';
import { plotAlong } from '../../../src/view/siege/picking';
import { legsOf } from '../../../src/view/siege/routes';
import { Survey } from '../../../src/view/siege/survey';
import { NEVER, run, setupOf } from './yard';

const CLEAR: Box = { x: -0.1, y: 0.15, halfWidth: 0.85, halfHeight: 0.7 };
const WINDOWS = [
  [320, 568],
  [568, 320],
  [1024, 768],
  [1920, 1080],
] as const;

/** A lane from a gate in the north-west, through one brick wall, to the beacon. */
const PLAN = ['G............', '.............', 'BSSSSSSSSSSS.', ...Array(9).fill('.............'), 'E.........1.2'];
const siegeOf = () => createSiege({ ...DEFAULT_SETUP, mode: 'siege' }, PLAN);

function boardCamera(width: number, height: number, yaw = 0) {
  const rig = new CameraRig();
  rig.camera.aspect = width / height;
  rig.clear = CLEAR;
  rig.setMode('tactical');
  rig.orbit(yaw, 0);
  rig.follow([], Infinity);
  rig.aim(0);
  return rig.camera;
}

describe.each(WINDOWS)('in a window of %i by %i', (width, height) => {
  test.each([0, 0.8])('the field fills the clear part, turned by %f', (yaw) => {
    const camera = boardCamera(width, height, yaw);
    const corners = [0, FIELD_SIZE].flatMap((x) => [0, FIELD_SIZE].map((z) => new Vector3(x, 0, z).project(camera)));
    const reach = corners.flatMap(({ x, y }) => [(x - CLEAR.x) / CLEAR.halfWidth, (y - CLEAR.y) / CLEAR.halfHeight]);
    const furthest = Math.max(...reach.map(Math.abs));
    expect(furthest).toBeLessThan(1);
    expect(furthest).toBeGreaterThan(0.93);
  });

  test('pointing at the middle of a plot, or near the far edge of a wall, picks that plot', () => {
    const [camera, siege, caster] = [boardCamera(width, height), siegeOf(), new Raycaster()];
    const picked = PLOTS.map((plot) => {
      const [{ x, y }, floor] = [plotCentre(plot), floorOf(siege, plot)];
      const seen = new Vector3(x, floor, floor > 0 ? y - 0.9 : y).project(camera);
      caster.setFromCamera(new Vector2(seen.x, seen.y), camera);
      return plotAlong(siege, caster.ray);
    });
    expect(picked).toEqual(PLOTS);
  });
});

test('the short cut is what the way gains at the freeze, the route stays on show, and only the Floe has one', () => {
  const siege = Object.assign(createSiege(setupOf({ stage: 'floe' })), { countdown: NEVER });
  const thawed = new Survey(siege);
  run(siege, 29);
  const frozen = new Survey(siege);
  const keys = (legs) => legs.map(({ key }) => key);
  const walked = keys(legsOf(siege, waysOf(siege, 'light')));
  expect(thawed.shortCut).not.toEqual([]);
  expect(keys(thawed.shortCut)).toEqual(walked.filter((key) => !keys(thawed.route).includes(key)));
  expect([frozen.route, frozen.shortCut]).toEqual([thawed.route, thawed.shortCut]);
  expect([thawed.frozen, frozen.frozen]).toEqual([false, true]);
  expect(new Survey(createSiege(setupOf({ stage: 'meadow' }))).shortCut).toEqual([]);
});

test('the route marks the wall that will be shot through, and a plan is the route that building then gives', () => {
  const siege = siegeOf();
  const survey = new Survey(siege);
  const wall = plotAt({ x: 1, y: 5 });
  expect(survey.route.filter(({ breached }) => breached)).toMatchObject([{ x: 1, z: 5 }]);

  const plan = survey.planFor(wall);
  expect(plan).not.toEqual(survey.route);
  expect(giveOrder(siege, { type: 'build', plot: wall, kind: 'cannon' })).toBeNull();
  expect(new Survey(siege).route).toEqual(plan);
});
