import { expect, test } from 'vitest';
import { Clock } from '../../src/app/clock';
import { createGame } from '../../src/sim/arcade/create';
import { step } from '../../src/sim/step';
import { hashGame } from '../../src/sim/summary';
import { DIRECTIONS, range, SETUP } from './arena';

const RATES = [30, 60, 144, 240];

test('the same seed and commands at 30, 60, 144 and 240 frames a second reach the same hash', () => {
  const games = RATES.map((rate) => {
    const game = createGame({ ...SETUP, mode: 'endless' });
    const clock = new Clock();
    // Half a tick more, so that rounding can't decide whether the last tick is due.
    for (const elapsed of [1 / 240, ...Array(15 * rate).fill(1 / rate)]) {
      for (let due = clock.ticksIn(elapsed); due > 0; due--) {
        step(game, [{ direction: DIRECTIONS[Math.floor(game.tick / 77) % 4], fire: game.tick % 200 < 50 }]);
      }
    }
    return game;
  });
  expect(games.map(({ tick }) => tick)).toEqual([1800, 1800, 1800, 1800]);
  expect(new Set(games.map(hashGame)).size).toBe(1);
});

test('uneven frames lose no time: what is left of a tick is the blend', () => {
  const clock = new Clock();
  let seconds = 0;
  let ticks = 0;
  for (const frame of range(1, 1000)) {
    const elapsed = ((frame * 37) % 50) / 1000;
    seconds += elapsed;
    ticks += clock.ticksIn(elapsed);
    expect(clock.blend >= 0 && clock.blend < 1).toBe(true);
  }
  expect(ticks + clock.blend).toBeCloseTo(seconds * 120, 6);
});

test('a stall is dropped, and the next frame does not race to catch up', () => {
  const clock = new Clock();
  expect([clock.ticksIn(30), clock.ticksIn(1 / 60)]).toEqual([12, 2]);
});

test('a higher speed makes more ticks in the same frames', () => {
  const ticksAt = (speed) => {
    const clock = new Clock();
    return range(1, 64).reduce((sum) => sum + clock.ticksIn(1 / 64, speed), 0);
  };
  expect([1, 2, 4].map(ticksAt)).toEqual([120, 240, 480]);
});
