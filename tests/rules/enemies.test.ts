import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/sim/arcade/create';
import { temperOf } from '../../src/sim/arcade/enemies';
import { step } from '../../src/sim/step';
import { arena, ofType, picture, play, range, SETUP, STAGE_NUMBERS, secondsUntil, shoot, ticks } from './arena';

describe.each([
  { kind: 'scrapper', tank: 'ss', speed: 2.8, shellSpeed: 11.2, hits: 1, points: 100 },
  { kind: 'skitter', tank: 'kk', speed: 5.6, shellSpeed: 11.2, hits: 1, points: 200 },
  { kind: 'lancer', tank: 'll', speed: 2.8, shellSpeed: 22.4, hits: 1, points: 300 },
  { kind: 'anvil', tank: 'aa', speed: 2.8, shellSpeed: 11.2, hits: 4, points: 400 },
])('$kind', ({ kind, tank, speed, shellSpeed, hits, points }) => {
  test(`drives at ${speed} tiles a second and fires at ${shellSpeed}`, () => {
    const { game, enemy } = arena(`${tank} ${tank} ${'S'.repeat(26)}`, { awake: true });
    enemy.facing = enemy.course = 'east';
    play(game, 1);
    expect(enemy.x).toBeCloseTo(1 + speed, 6);
    secondsUntil(game, () => game.shells.length > 0);
    const [shell] = game.shells;
    const { x, y } = shell;
    step(game, []);
    expect(Math.hypot(shell.x - x, shell.y - y) * 120).toBeCloseTo(shellSpeed, 6);
  });

  test(`falls to hit ${hits}, and only then earns ${points} points`, () => {
    const { game, player, enemy } = arena(`11..${tank} 11..${tank}`);
    for (let left = hits; left > 0; left--) {
      expect([game.enemies.length, enemy.hits, game.score]).toEqual([1, left, 0]);
      shoot(game);
    }
    expect([game.enemies.length, game.score, player.kills[kind]]).toEqual([0, points, 1]);
  });
});

describe('fire', () => {
  test('an enemy fires at random, about once a second', () => {
    const { game } = arena('ssS ssS SSS', { awake: true });
    const shots = ofType(play(game, 300), 'fired');
    expect(shots.length).toBeGreaterThan(250);
    expect(shots.length).toBeLessThan(350);
    expect(new Set(shots.slice(1).map((shot, index) => shot.tick - shots[index].tick)).size).toBeGreaterThan(50);
  });

  test('it has one shell in flight at a time', () => {
    const { game } = arena('ssW ssW WWW', { awake: true });
    const flying = range(1, ticks(60)).map(() => {
      step(game, []);
      return game.shells.length;
    });
    expect(Math.max(...flying)).toBe(1);
  });
});

describe('temper', () => {
  test('an enemy roams, then hunts, then raids, sooner on later stages', () => {
    const changes = [1, 18, 35, 70].map((stage) => {
      const { game, enemy } = arena('ssS ssS SSS', { awake: true, stage });
      expect(temperOf(game, enemy)).toBe('roam');
      return ['hunt', 'raid'].map((temper) => secondsUntil(game, () => temperOf(game, enemy) === temper));
    });
    expect(changes).toEqual([
      [16, 18],
      [10, 12.5],
      [4, 7],
      [4, 7],
    ]);
  });

  test('a hunter shoots through brick to get at a player', () => {
    const { game, player, enemy } = arena(
      `
      ss..BB..11S
      ss..BB..11S
      SSSSSSSSSSS`,
      { awake: true },
    );
    enemy.age = ticks(16);
    expect(secondsUntil(game, () => player.status !== 'active')).toBeLessThan(18);
    expect(picture(game, 2, 2, 4)).toEqual(['..', '..']);
  });

  test('a raider crosses the field, shoots through the ring and puts the beacon out', () => {
    const { game, enemy } = arena('ss....................S11 ss....................S11 ......................SSSS', {
      awake: true,
    });
    enemy.age = ticks(34);
    expect(secondsUntil(game, () => game.phase === 'lost')).toBeLessThan(45);
    expect([game.beacon.lamps, game.lives]).toEqual([0, 3]);
  });
});

describe('enemies never jam for good', () => {
  /** Leaves a full field of enemies alone for a minute, and returns the longest that one stayed within a tile. */
  function longestStay(setup) {
    const game = createGame({ ...SETUP, ...setup, players: 2 });
    const anchors = new Map();
    let longest = 0;
    while (game.tick < ticks(60)) {
      game.beacon.lamps = 3;
      for (const player of game.players) player.effects.umbrella = 2;
      step(game, []);
      for (const { id, x, y } of game.enemies) {
        const anchor = anchors.get(id);
        // One that has reached the beacon has nowhere better to go.
        const arrived = Math.hypot(game.beacon.x - x, game.beacon.y - y) < 4;
        if (!anchor || arrived || Math.hypot(anchor.x - x, anchor.y - y) > 1)
          anchors.set(id, { x, y, tick: game.tick });
        else longest = Math.max(longest, game.tick - anchor.tick);
      }
    }
    expect(anchors.size).toBeGreaterThanOrEqual(6);
    return longest / 120;
  }

  test.each(STAGE_NUMBERS)('on stage %i', (stage) => {
    expect(longestStay({ stage })).toBeLessThan(20);
  });

  test.each(range(1, 12))('on Endless stage %i', (stage) => {
    expect(longestStay({ mode: 'endless', stage })).toBeLessThan(20);
  });

  test('two that meet head on in a lane both get out of it', () => {
    for (const seed of range(1, 10)) {
      const { game } = arena(
        `
        ..........ss..ss
        ..........ss..ss
        ......SSSSSSSSSSSSSS`,
        { awake: true, seed: String(seed) },
      );
      for (const [index, enemy] of game.enemies.entries()) enemy.facing = enemy.course = index === 0 ? 'east' : 'west';
      const inLane = new Set(game.enemies);
      const left = () => {
        for (const enemy of inLane) if (enemy.y > 3) inLane.delete(enemy);
        return inLane.size === 0;
      };
      expect(secondsUntil(game, left)).toBeLessThan(30);
    }
  });
});
