import { describe, expect, test } from 'vitest';
import { playOut, seatBots } from '../../src/bots';
import { createGame } from '../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { step } from '../../src/sim/step';
import { hashGame } from '../../src/sim/summary';
import { range, SETUP, STAGE_NUMBERS, ticks } from './arena';

const SEEDS = range(1, 10).map(String);
const outcome = (bot, setup) => playOut(createGame({ ...SETUP, ...setup }), bot, ticks(600)).phase;

describe('the skilled bot', () => {
  test.each(STAGE_NUMBERS)('wins stage %i for some seed', (stage) => {
    expect(SEEDS.some((seed) => outcome('skilled', { stage, seed }) === 'won')).toBe(true);
  });

  test('wins stage 1 for most seeds', () => {
    expect(SEEDS.filter((seed) => outcome('skilled', { seed }) === 'won').length).toBeGreaterThanOrEqual(8);
  });

  test.each(['grass', 'snow', 'industrial'])('wins an Endless %s stage in co-op', (biome) => {
    expect(SEEDS.some((seed) => outcome('skilled', { mode: 'endless', biome, seed, players: 2 }) === 'won')).toBe(true);
  });

  test('uses only a player’s commands: played back without it, they reach the same hash', () => {
    const [game, replay] = [createGame(SETUP), createGame(SETUP)];
    const bots = seatBots(game, 'skilled');
    while (game.tick < ticks(30)) {
      const commands = bots();
      step(game, commands);
      step(
        replay,
        commands.map(({ direction, fire }) => ({ direction, fire })),
      );
    }
    expect(game.score).toBeGreaterThan(0);
    expect(hashGame(replay)).toBe(hashGame(game));
  });
});

describe('an idle player', () => {
  test.each(STAGE_NUMBERS)('loses stage %i', (stage) => {
    expect(outcome('idle', { stage })).toBe('lost');
  });

  test.each(range(1, 6))('loses Endless stage %i, even with an idle partner', (stage) => {
    expect(outcome('idle', { mode: 'endless', stage, players: 2 })).toBe('lost');
  });

  test('has half a minute on stage 1 in which to find the keys', () => {
    for (const seed of SEEDS) {
      const game = playOut(createGame({ ...SETUP, seed }), 'idle', ticks(30));
      expect([game.phase, game.beacon.lamps], `seed ${seed}`).toEqual(['playing', 3]);
    }
  });
});

test.each([
  [{ stage: 3 }, '9903ccdd'],
  [{ mode: 'endless', seed: 'x', stage: 4, players: 2 }, '5a64c408'],
])('the campaigns play %j to a pinned hash, which no work on Siege may move', (setup, hash) => {
  expect(hashGame(playOut(createGame({ ...DEFAULT_SETUP, ...setup }), 'skilled', Infinity))).toBe(hash);
});
