import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Governor } from '../../src/app/governor';

const frames = (rate, seconds) => Array(Math.round(rate * seconds)).fill(1 / rate);

/** The qualities that a governor changes to over these frames. */
function changes(...runs) {
  const governor = new Governor();
  expect(governor.quality).toBe('high');
  return runs.flat().flatMap((elapsed) => (governor.time(elapsed) ? [governor.quality] : []));
}

test.each([48, 60, 144])('a steady %i frames a second keeps the highest quality', (rate) => {
  expect(changes(frames(rate, 20))).toEqual([]);
});

/** The same for a device whose rate depends on the quality, over a minute. */
function changesOn(rates) {
  const [governor, seen] = [new Governor(), []];
  for (let time = 0; time < 60; time += 1 / rates[governor.quality])
    if (governor.time(1 / rates[governor.quality])) seen.push(governor.quality);
  return seen;
}

test('a 30 Hz display tries medium once, and is back on the highest quality for good within four seconds', () => {
  expect(changes(frames(30, 4))).toEqual(['medium', 'high']);
  expect(changes(frames(30, 60))).toEqual(['medium', 'high']);
});

test.each([
  [{ high: 30, medium: 60, low: 60 }, ['medium']],
  [{ high: 32, medium: 40, low: 60 }, ['medium']],
  [{ high: 40, medium: 43, low: 60 }, ['medium', 'high']],
  [{ high: 20, medium: 30, low: 30 }, ['medium']],
])('a device that runs at %o goes through %o', (rates, expected) => {
  expect(changesOn(rates)).toEqual(expected);
});

/** The same on a 60 Hz display, where each frame is timed from the refresh before it. */
function changesInStep(rates) {
  const [governor, seen] = [new Governor(), []];
  for (let refreshes = 0; refreshes < 3600; ) {
    const before = Math.floor(refreshes);
    refreshes += 60 / rates[governor.quality];
    if (governor.time((Math.floor(refreshes) - before) / 60)) seen.push(governor.quality);
  }
  return seen;
}

test.each([
  [{ high: 25.5, medium: 38, low: 60 }, ['medium']],
  [{ high: 25.5, medium: 26.5, low: 60 }, ['medium', 'low']],
  [{ high: 30, medium: 38, low: 60 }, ['medium']],
  [{ high: 42, medium: 60, low: 60 }, ['medium']],
  [{ high: 38, medium: 41, low: 60 }, ['medium', 'high']],
  [{ high: 50, medium: 60, low: 60 }, []],
])('in step with a display, a device that runs at %o goes through %o', (rates, expected) => {
  expect(changesInStep(rates)).toEqual(expected);
});

test('after a trial that changed nothing, slow frames still step down', () => {
  expect(changes(frames(30, 10), frames(15, 10))).toEqual(['medium', 'high', 'medium', 'low']);
});

test('however the rate wanders, it steps up once at most', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 10, max: 70 }), { size: 'medium' }), (rates) => {
      const seen = changes(...rates.map((rate) => frames(rate, 2))).join();
      expect(seen).toMatch(/^(medium,high,?)?(medium(,low)?)?$/);
    }),
    { seed: 1 },
  );
});

test.each([20, 5, 1])('%i frames a second steps down one quality at a time, and stops at the lowest', (rate) => {
  expect(changes(frames(rate, 30))).toEqual(['medium', 'low']);
});

test('it stays where the device keeps up, and never steps back up', () => {
  expect(changes(frames(15, 2), frames(144, 30))).toEqual(['medium']);
});

test('one that starts on low stays there, whatever the rate', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 144 })), (rates) => {
      const governor = new Governor('low');
      for (const elapsed of rates.flatMap((rate) => frames(rate, 4))) governor.time(elapsed);
      expect(governor.quality).toBe('low');
    }),
    { seed: 1 },
  );
});

test('a stall is no verdict, at the start or later', () => {
  expect(changes([8], frames(60, 5), [60], frames(60, 5))).toEqual([]);
});

test('a hitch every few frames is no verdict', () => {
  expect(changes(frames(60, 20).map((elapsed, index) => (index % 5 === 0 ? 0.2 : elapsed)))).toEqual([]);
});

/** The same for frames that each say whether they ended with something loading. */
function changesWhileLoading(timed) {
  const governor = new Governor();
  return timed.flatMap(([elapsed, loading]) => (governor.time(elapsed, loading) ? [governor.quality] : []));
}

/** Bursts of loading, each with the lengths of the frames that it spoils, and the number of frames until the next. */
const BURSTS = fc.array(
  fc.record({
    spoilt: fc.array(fc.double({ min: 0.02, max: 3, noNaN: true }), { minLength: 2 }),
    calm: fc.integer({ min: 0, max: 100 }),
  }),
);

const amid = (bursts, rate) =>
  bursts.flatMap(({ spoilt, calm }) => [
    ...spoilt.map((elapsed, index) => [elapsed, index < spoilt.length - 1]),
    ...Array(calm).fill([1 / rate, false]),
  ]);

test.each([60, 30, 10])('at %i frames a second, loading changes no verdict, however slow it is', (rate) => {
  fc.assert(
    fc.property(BURSTS, (bursts) => {
      const calm = bursts.reduce((sum, burst) => sum + burst.calm, 0);
      expect(changesWhileLoading(amid(bursts, rate))).toEqual(changes(Array(calm).fill(1 / rate)));
    }),
    { seed: 1 },
  );
});
