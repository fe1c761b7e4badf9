import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FIELD_SIZE, Terrain } from '../../src/content/terrain';
import { fortifyBeacon } from '../../src/sim/arcade/beacon';
import { createGame } from '../../src/sim/arcade/create';
import { IDLE } from '../../src/sim/command';
import { emptyStage } from '../../src/sim/construction/beginnings';
import { paint } from '../../src/sim/construction/edits';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { beaconOf, ringAround } from '../../src/sim/stages/places';
import { step } from '../../src/sim/step';
import { createBlindView } from '../../tools/bench/geometry/blind-view';
import { begin } from './runs';

/** The view, on a mock of WebGL, with a game drawn once. */
async function viewOf(game, window = { width: 320, height: 180 }) {
  const view = await createBlindView(window);
  view.rig.setMode('chase');
  view.open(game);
  view.draw(game, 1);
  return view;
}

test.each([
  [0, 0],
  [0, 180],
  [320, 0],
])('the camera outlasts a frame in which the canvas is %i×%i', async (width, height) => {
  const [game, window] = [createGame(DEFAULT_SETUP), { width: 320, height: 180 }];
  const view = await viewOf(game, window);
  const before = view.rig.camera.position.clone();
  for (const size of [{ width, height }, { ...window }]) {
    Object.assign(window, size);
    view.refit();
    view.moveCamera(game, 0.02);
    view.draw(game, 1);
  }
  expect(view.rig.camera.position.distanceTo(before)).toBeCloseTo(0);
});

test('the picture follows a window onto a sharper monitor', async () => {
  const view = await viewOf(createGame(DEFAULT_SETUP));
  view.screen.pixelRatioCap = globalThis.devicePixelRatio = 2;
  view.refit();
  expect(view.screen.renderer.getPixelRatio()).toBe(2);
});

test('a chequerboard of brick, which has the most faces, is laid whole', async () => {
  const tiles = Array.from({ length: FIELD_SIZE ** 2 }, (_, at) => ({
    x: (at % FIELD_SIZE) + 0.5,
    y: Math.floor(at / FIELD_SIZE) + 0.5,
  }));
  const black = tiles.filter(({ x, y }) => (x + y) % 2 === 0);
  const view = await viewOf(createGame({ ...DEFAULT_SETUP, custom: paint(emptyStage('Board'), black, Terrain.brick) }));
  const { sides } = view.tiles.brickwork;
  expect(sides.count).toBeGreaterThan(11_000);
  expect(sides.count).toBeLessThan(sides.instanceMatrix.count);
});

test.each(['water', 'ice', 'foliage'])('%s that a girder has built over is seen no more', async (name) => {
  const plain = emptyStage('Moat');
  const games = [Terrain[name], Terrain.brick].map((terrain) =>
    createGame({ ...DEFAULT_SETUP, custom: paint(plain, ringAround(beaconOf(plain)), terrain) }),
  );
  const lookOf = ({ map, tiles }) => [map.data.join(), tiles.foliage.small.planted.tints.length];
  const [moated, walled] = [await viewOf(games[0]), await viewOf(games[1])];
  expect(lookOf(moated)).not.toEqual(lookOf(walled));
  fortifyBeacon(games[0]);
  step(games[0], [IDLE]);
  moated.observe(games[0]);
  moated.draw(games[0], 1);
  expect(lookOf(moated)).toEqual(lookOf(walled));
  expect(lookOf(await viewOf(games[0]))).toEqual(lookOf(walled));
});

test('a girder leaves the walls beside the ring looking whole', async () => {
  const game = createGame(DEFAULT_SETUP);
  const view = await viewOf(game);
  const whole = () => view.tiles.brickwork.laid.filter((cell) => cell?.look >= 0).length;
  const before = whole();
  fortifyBeacon(game);
  step(game, [IDLE]);
  view.draw(game, 1);
  expect(whole()).toBeLessThan(before);
  expect(whole()).toBe(game.field.cells.filter((cell) => cell === Terrain.brick).length);
});

test('the lens stays in the lantern of a leaning lighthouse', async () => {
  const game = createGame(DEFAULT_SETUP);
  game.beacon.lamps = 1;
  const { tower, lens } = (await viewOf(game)).beacon.parts;
  const [leaning, inLantern] = [tower, lens].map((part) => new Matrix4().fromArray(part.instanceMatrix.array));
  const { x, z } = new Vector3().setFromMatrixPosition(inLantern).applyMatrix4(leaning.invert());
  expect(Math.hypot(x, z)).toBeCloseTo(0, 3);
});

test('a shot that is in the air as a game is opened is drawn where it is', async () => {
  const recorder = begin({ mode: 'siege', weapons: ['usb_launcher'] });
  const { game } = recorder;
  while (game.arsenal.shots.length === 0) recorder.step([{ ...IDLE, weapon: true }]);
  game.players[0].x += 3;
  const { drives } = (await viewOf(game)).layers[1];
  expect(drives.count).toBe(1);
  expect(drives.instanceMatrix.array[12]).toBeCloseTo(game.arsenal.shots[0].x);
});

test('a lost game opens with its lighthouse down, and no gate about to open', async () => {
  const game = createGame(DEFAULT_SETUP);
  while (game.arrivals.length === 0) step(game, [IDLE]);
  expect((await viewOf(game)).canvases.tracer.geometry.instanceCount).toBeGreaterThan(0);
  Object.assign(game, { phase: 'lost', beacon: { ...game.beacon, lamps: 0 } });
  const { beacon, canvases } = await viewOf(game);
  expect(beacon.parts.tower.instanceMatrix.array[5]).toBeLessThan(0.1);
  expect(canvases.tracer.geometry.instanceCount).toBe(0);
});
