import { describe, expect, test } from 'vitest';
import { summarise } from '../../src/sim/summary';
import { arena, FIRE, go, ofType, overlaps, play, range, secondsUntil, tap, ticks } from './arena';

const WAVE = [[20, 'scrapper']];

/** Takes each enemy off the field as it lands, and returns them all. */
function watchWave(options) {
  const { game } = arena('', { wave: WAVE, ...options });
  const landed = [];
  while (game.phase !== 'won' && game.tick < ticks(120)) {
    tap(game);
    landed.push(...game.enemies.splice(0).map((enemy) => ({ ...enemy, tick: game.tick })));
  }
  return landed;
}

describe('the opening', () => {
  test('players drive and fire during the tune', () => {
    const { game, player } = arena('', { wave: WAVE });
    play(game, 1, go('north'));
    expect(player.y).toBeCloseTo(20.8, 6);
    expect(ofType(tap(game, FIRE), 'fired')).toHaveLength(1);
    expect(game.phase).toBe('opening');
  });

  test('the first gate sparkles when the tune ends after 4.333 s, a second before its enemy lands', () => {
    const { game } = arena('', { wave: WAVE });
    expect(secondsUntil(game, () => game.arrivals.length > 0)).toBeCloseTo(4.333, 2);
    expect([game.phase, game.enemies.length, summarise(game).enemiesLeft]).toEqual(['playing', 0, 20]);
    expect(secondsUntil(game, () => game.enemies.length > 0)).toBeCloseTo(1, 1);
  });
});

describe('a wave', () => {
  test('is twenty enemies, from the centre, right and left gates in turn', () => {
    const gates = watchWave().map(({ x, y }) => [x, y]);
    expect(gates).toEqual(range(0, 19).map((place) => [[13, 25, 1][place % 3], 1]));
  });

  test('comes in its written order', () => {
    const wave = [
      [2, 'anvil'],
      [1, 'skitter'],
      [16, 'scrapper'],
      [1, 'lancer'],
    ];
    const kinds = watchWave({ wave }).map(({ kind }) => kind);
    expect(kinds).toEqual(['anvil', 'anvil', 'skitter', ...Array(16).fill('scrapper'), 'lancer']);
  });

  test('has its carriers 4th, 11th and 18th', () => {
    expect(watchWave().flatMap(({ carrier }, place) => (carrier ? [place + 1] : []))).toEqual([4, 11, 18]);
  });

  test.each([1, 2, 10, 23, 35, 36, 500])(
    'on stage %i comes every (190 − 4 × stage) / 60 s, faster in co-op',
    (stage) => {
      for (const players of [1, 2]) {
        const landed = watchWave({ stage, players });
        const gaps = new Set(landed.slice(1).map(({ tick }, index) => tick - landed[index].tick));
        expect([...gaps]).toEqual([ticks((190 - 4 * Math.min(stage, 35)) / 60 - (players - 1) / 3)]);
      }
    },
  );

  test.each([
    [1, 4],
    [2, 6],
  ])('with %i playing, fields %i at most, and replaces one that falls', (players, crowd) => {
    const { game } = arena('', { wave: WAVE, players });
    for (let tick = 0; tick < ticks(40); tick++) {
      tap(game);
      for (const [index, enemy] of game.enemies.entries()) Object.assign(enemy, { x: 1 + 2 * index, y: 10 });
    }
    expect([game.enemies.length, game.arrivals.length]).toEqual([crowd, 0]);
    game.enemies.pop();
    play(game, 1.1);
    expect([game.enemies.length, summarise(game).enemiesLeft]).toEqual([crowd, 19]);
  });
});

describe('an occupied gate', () => {
  const PARKED = `
    ............11
    ............11`;

  test('lands nothing inside a tank: the enemy warns again at the next gate', () => {
    const { game } = arena(PARKED, { wave: WAVE });
    secondsUntil(game, () => game.arrivals[0]?.gate === 1);
    expect(secondsUntil(game, () => game.enemies.length > 0)).toBe(1);
    expect(game.enemies[0]).toMatchObject({ x: 25, y: 1 });
  });

  test('lands its enemy as soon as the tank drives off', () => {
    const { game } = arena(PARKED, { wave: WAVE });
    play(game, 5.5);
    expect(game.enemies).toEqual([]);
    secondsUntil(game, () => game.enemies.length > 0, go('south'));
    expect(game.enemies[0]).toMatchObject({ x: 13, y: 1 });
    expect(overlaps(game)).toEqual([]);
  });

  test('holds the rest back while frozen enemies stand on every gate', () => {
    const { game } = arena('', { wave: WAVE, players: 2 });
    play(game, 40);
    expect([game.enemies.length, summarise(game).enemiesLeft]).toEqual([3, 20]);
    expect(overlaps(game)).toEqual([]);
  });
});
