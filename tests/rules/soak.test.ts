import { expect, test } from 'vitest';
import { lengthOf } from '../../src/sim/replay/recording';
import { MODES } from '../../src/sim/setup';
import { overlaps, runaways } from '../../tools/soak/invariants';
import { soak } from '../../tools/soak/soak';
import { ticks } from './arena';
import { begin } from './runs';

test.each(MODES)('a slice of the soak finds no fault in %s', (mode) => {
  const runs = ['1', '2', '3'].map((seed) => soak(mode, seed, ticks(100)));
  expect(runs.map(({ fault }) => fault)).toEqual([null, null, null]);
  expect(runs.reduce((sum, { recording }) => sum + lengthOf(recording), 0)).toBeGreaterThan(ticks(100));
});

test('the soak would see a hull in a wall, a number that isn’t finite and a list that has run away', () => {
  const { game } = begin({});
  Object.assign(game.players[0], { x: game.beacon.x, y: game.beacon.y, reload: NaN });
  game.deck = Array(601).fill('cog');
  expect(overlaps(game)[0]).toContain('is in a solid');
  expect(runaways(game)).toEqual(['game.players.0.reload is NaN', 'game.deck has 601 items']);
});
