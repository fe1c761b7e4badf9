import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SUPPLY_KINDS } from '../../src/content/supplies';
import { createGame } from '../../src/sim/arcade/create';
import { dealSupplies, supplySpots } from '../../src/sim/arcade/drops';
import { arena, ofType, play, range, SETUP, STAGE_NUMBERS, secondsUntil, shoot } from './arena';
import { flood, under } from './survey';

function deal(game, count) {
  return range(1, count).map(() => {
    game.owed++;
    dealSupplies(game, []);
    return game.supplies.pop();
  });
}

test('a carrier drops one supply at its first hit, and no other', () => {
  const { game, enemy } = arena('11..aass 11..aass');
  enemy.carrier = true;
  expect(range(1, 5).map(() => ofType(shoot(game), 'supplyDropped').length)).toEqual([1, 0, 0, 0, 0]);
  expect(game.enemies).toEqual([]);
});

test('one comes every 20 s after the opening, four times at most, so that stalling earns nothing', () => {
  const { game } = arena('', { wave: [[20, 'scrapper']] });
  const drops = ofType(play(game, 300), 'supplyDropped');
  expect(drops.map(({ tick }) => Math.round(tick / 120 - 4.333))).toEqual([20, 40, 60, 80]);
});

test('a supply lies for 25 s', () => {
  const { game } = arena();
  game.owed++;
  dealSupplies(game, []);
  expect(secondsUntil(game, () => game.supplies.length === 0)).toBe(25);
  expect(game.score).toBe(0);
});

test('the deck deals all ten kinds before any comes again, and is shuffled each time', () => {
  const { game } = arena();
  const rounds = range(1, 5).map(() => deal(game, 10).map(({ kind }) => kind));
  expect(rounds.map((kinds) => new Set(kinds).size)).toEqual([10, 10, 10, 10, 10]);
  expect(new Set(rounds.map(String)).size).toBe(5);
});

test('a supply may lie behind brick, but never behind steel or water, or on top of a player', () => {
  const { game } = arena(`
    1122.B..S
    1122.B..S
    WWWWWWWWW`);
  expect(new Set(deal(game, 30).map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['7,1']));
});

test.each(STAGE_NUMBERS)('on stage %i supplies lie on free ground that a player can get to', (stage) => {
  const game = createGame({ ...SETUP, stage });
  const { rows, starts } = game.stage;
  const reached = flood(rows, starts[0], '.FIB');
  const spots = supplySpots(game);
  expect(spots.length).toBeGreaterThan(20);
  expect(spots.filter((spot) => !reached(spot) || /[^.I]/.test(under(rows, spot)))).toEqual([]);
});

test('a withheld kind is never dealt, and what is owed comes as soon as a kind is ready', () => {
  fc.assert(
    fc.property(fc.string(), fc.subarray(SUPPLY_KINDS), (seed, withheld) => {
      const game = createGame({ ...SETUP, seed });
      const dealt = () => game.supplies.map(({ kind }) => kind).sort();
      game.owed = 10;
      play(game, 0.1, { direction: null, fire: false, withheld });
      expect(dealt()).toEqual(SUPPLY_KINDS.filter((kind) => !withheld.includes(kind)).sort());
      play(game, 0.1);
      expect(dealt()).toEqual(SUPPLY_KINDS.toSorted());
    }),
    { seed: 1, numRuns: 20 },
  );
});
