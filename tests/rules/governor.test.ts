import { expect, test } from 'vitest';
import { Governor } from '../../src/app/governor';

const frames = (rate, seconds) => Array(Math.round(rate * seconds)).fill(1 / rate);

/** The qualities that a governor changes to over these frames. */
function changes(...runs) {
  const governor = new Governor();
  expect(governor.quality).toBe('high');
  return runs.flat().flatMap((elapsed) => (governor.time(elapsed) ? [governor.quality] : []));
}

test.each([30, 60, 144])('a steady %i frames a second keeps the highest quality', (rate) => {
  expect(changes(frames(rate, 20))).toEqual([]);
});

test.each([20, 5, 1])('%i frames a second steps down one quality at a time, and stops at the lowest', (rate) => {
  expect(changes(frames(rate, 30))).toEqual(['medium', 'low']);
});

test('it stays where the device keeps up, and never steps back up', () => {
  expect(changes(frames(15, 2), frames(144, 30))).toEqual(['medium']);
});

test('a stall is no verdict, at the start or later', () => {
  expect(changes([8], frames(60, 5), [60], frames(60, 5))).toEqual([]);
});

test('a hitch every few frames is no verdict', () => {
  expect(changes(frames(60, 20).map((elapsed, index) => (index % 5 === 0 ? 0.2 : elapsed)))).toEqual([]);
});
