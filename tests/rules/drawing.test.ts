import fc from 'fast-check';
import { BoxGeometry, Color, Material, PerspectiveCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { Batch } from '../../src/view/batch';
import { Stock } from '../../src/view/draw/depot';
import { constant, Reading } from '../../src/view/draw/reading';
import { Particles } from '../../src/view/effects/particles';
import { Sprites } from '../../src/view/effects/sprites';
import { Layout } from '../../src/view/layout';
import { Overlay } from '../../src/view/overlay';

test('the card holds a batch’s copies whenever it is drawn, and is sent nothing while they stand still', () => {
  const frame = fc.record({ places: fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 5 }), drawn: fc.boolean() });
  const property = fc.property(fc.array(frame), (frames) => {
    const batch = new Batch(new BoxGeometry(), new Material(), 4);
    const card = new Float32Array(4 * 16);
    const gl = {
      createBuffer() {},
      bindBuffer() {},
      bufferData: (_, array) => card.set(array),
      bufferSubData: vi.fn((_, at, array, from, count) => card.set(array.subarray(from, count), at)),
    };
    const stock = new Stock(gl, batch.instanceMatrix, 0);
    const fill = (places) => {
      batch.empty();
      for (const x of places) batch.put(Batch.at(x + 0.1, 0, 0));
    };
    for (const { places, drawn } of frames) {
      fill(places);
      if (!drawn) continue;
      stock.restock();
      expect(places.slice(0, 4).map((_, copy) => Math.floor(card[16 * copy + 12]))).toEqual(places.slice(0, 4));
      gl.bufferSubData.mockClear();
      fill(places);
      stock.restock();
      expect(gl.bufferSubData).not.toHaveBeenCalled();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a reading takes a new edition only when its numbers change, and equal constants are one', () => {
  const colours = [new Color(1, 0, 0), new Color(0, 0.5, 0)];
  const reading = new Reading(() => colours, 6);
  const { edition } = reading.refresh(1);
  expect([...reading.numbers]).toEqual([1, 0, 0, 0, 0.5, 0]);
  expect(reading.refresh(2).edition).toBe(edition);
  colours[1].b = 1;
  expect(reading.refresh(3).edition).not.toBe(edition);
  expect(constant(true, 1)).toBe(constant(1, 1));
  expect(constant(1, 1)).not.toBe(constant(1, 3));
});

test('particles keep their order as some die, and the oldest makes room', () => {
  const particles = new Particles(3);
  for (const [x, life] of [9, 9, 0.05, 9].entries())
    particles.emit({ shape: 0, colour: new Color(), at: new Vector3(x, 0, 0), lift: 10, life, size: [1, 1], alpha: 1 });
  particles.advance(0.1);
  const painted = [];
  particles.paint({ stamp: ({ at }) => painted.push([at.x, at.y]) });
  expect(painted).toEqual([1, 3].map((x) => [x, expect.closeTo(0.07)]));
  expect(particles.room).toBeCloseTo(1 / 3);
});

test('a stamped sprite is the same as a painted one, and both are dropped when there is no room', () => {
  const sprite = fc.array(fc.float({ min: 0, max: 9, noNaN: true }), { minLength: 10, maxLength: 10 });
  const property = fc.property(fc.array(sprite, { maxLength: 4 }), (sprites) => {
    const [painted, stamped] = [0, 1].map(() => new Sprites({}, 2, 0));
    for (const [x, y, z, size, r, g, b, alpha, shape, angle] of sprites) {
      const colour = new Color(r, g, b);
      painted.paint(shape, x, y, z, size, colour, alpha, angle);
      stamped.stamp({ shape, at: new Vector3(x, y, z), size, colour, alpha, angle });
    }
    for (const { geometry } of [painted, stamped]) {
      const numbers = geometry.getAttribute('place').array.subarray(0, 10 * geometry.instanceCount);
      expect([...numbers]).toEqual(sprites.slice(0, 2).flat());
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the page is measured after a resize or a new anchor, and otherwise twice a second', () => {
  const heard = {};
  vi.stubGlobal('addEventListener', (name, listener) => Object.assign(heard, { [name]: listener }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(listener) {
        heard.observer = listener;
      }
      observe() {}
      disconnect() {}
    },
  );
  const element = (width) => ({ getBoundingClientRect: () => ({ width }) });
  const layout = new Layout({ ...element(800), ownerDocument: { querySelectorAll: () => [element(50), element(0)] } });
  const measurings = (frames) => Array.from({ length: frames }, () => layout.follow()).filter(Boolean).length;
  expect(measurings(60)).toBe(2);
  for (const cause of [heard.resize, heard.observer, () => layout.anchor('clear', element(120))]) {
    cause();
    expect([measurings(1), measurings(5)]).toEqual([1, 0]);
  }
  expect([layout.canvas, layout.boxes.clear, ...layout.covers].map(({ width }) => width)).toEqual([800, 120, 50]);
  layout.anchor('clear', null);
  layout.follow();
  expect(layout.boxes.clear).toBeUndefined();
});

/** On a mock of the 2D canvas and of the badges, in a window of 800×400 whose middle is the world's origin. */
function overlayAt(scenePixelRatio) {
  vi.stubGlobal('Path2D', class {});
  const camera = new PerspectiveCamera(60, 2);
  camera.position.set(0, 10, 10);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const [pin, fill] = [vi.fn(), vi.fn()];
  const pen = new Proxy({ fill }, { get: (known, name) => known[name] ?? (() => {}) });
  const overlay = new Overlay({ getContext: () => pen }, camera, { pin });
  overlay.resize(800, 400, 2, scenePixelRatio);
  overlay.covers = [
    { left: 8, top: 8, right: 300, bottom: 90 },
    { left: 8, top: 340, right: 200, bottom: 392 },
    { left: 660, top: 260, right: 792, bottom: 392 },
  ];
  return { overlay, pin, fill };
}

test.each([
  ['in the scene', 2, 400, [1, 0]],
  ['with the pen under the HUD', 2, 100, [0, 1]],
  ['with the pen over a coarse scene', 1, 400, [0, 1]],
])('a badge is drawn %s', (_, scenePixelRatio, x, calls) => {
  const { overlay, pin, fill } = overlayAt(scenePixelRatio);
  overlay.pin('cargo', x, 50, '#fff');
  expect([pin.mock.calls.length, fill.mock.calls.length]).toEqual(calls);
});

test('something on screen gets a marker only while the HUD covers it', () => {
  const { overlay } = overlayAt(2);
  const at = { x: 8, y: 0 };
  expect(overlay.marker(at, '#fff', 'arrow')).toBe(false);
  overlay.covers = [{ left: 500, top: 150, right: 800, bottom: 250 }];
  expect(overlay.marker(at, '#fff', 'arrow')).toBe(true);
});

test('a marker stays in the window and clear of the HUD, whichever way its subject lies', () => {
  const { overlay, pin, fill } = overlayAt(2);
  const property = fc.property(fc.integer({ min: 0, max: 359 }), (degrees) => {
    const angle = (degrees * Math.PI) / 180;
    if (!overlay.marker({ x: 90 * Math.cos(angle), y: 90 * Math.sin(angle) }, '#fff', 'arrow')) return;
    const [, x, y] = pin.mock.lastCall;
    expect(Math.min(x, y, 800 - x, 400 - y)).toBeGreaterThan(21);
    for (const { left, top, right, bottom } of overlay.covers)
      expect(Math.max(left - x, x - right, top - y, y - bottom)).toBeGreaterThan(21);
  });
  fc.assert(property, { seed: 1, numRuns: 200, examples: [[0], [90], [180], [270]] });
  expect(pin.mock.calls.length).toBeGreaterThan(100);
  expect(fill).not.toHaveBeenCalled();
});
