import { describe, expect, test } from 'vitest';
import {
  arena,
  FIRE,
  go,
  hit,
  lay,
  ofType,
  overlaps,
  picture,
  play,
  ring,
  secondsUntil,
  shoot,
  take,
  tap,
  ticks,
} from './arena';

function mostInFlight(game) {
  let most = 0;
  for (let tick = 0; tick < ticks(2); tick++) {
    tap(game, FIRE);
    most = Math.max(most, game.shells.length);
  }
  return most;
}

test.each(['cog', 'umbrella', 'bell', 'girder', 'lifebuoy', 'flare', 'ammo', 'repair', 'magnet', 'battery'])(
  'driving over a %s takes it, for 500 points',
  (kind) => {
    const { game, player } = arena('11 11');
    lay(game, kind, { x: 4, y: 1 });
    play(game, 0.3, go('east'));
    expect(game.supplies).toHaveLength(1);
    play(game, 0.3, go('east'));
    expect([game.supplies.length, game.score, player.collected]).toEqual([0, 500, 1]);
  },
);

test('an enemy takes no supply', () => {
  const { game, enemy } = arena('ss ss');
  take(game, enemy, 'cog');
  expect(game.supplies).toHaveLength(1);
});

test.each([
  ['umbrella', 12],
  ['ammo', 14],
  ['magnet', 20],
  ['battery', 12],
])('%s lasts %i s for its taker alone, and a second one starts that time again', (kind, seconds) => {
  const { game, player, partner } = arena('', { players: 2 });
  take(game, player, kind);
  play(game, 5);
  take(game, player, kind);
  expect(partner.effects[kind]).toBe(0);
  expect(secondsUntil(game, () => player.effects[kind] === 0)).toBe(seconds);
});

describe('cogs', () => {
  test.each([
    [0, 11.2, 1],
    [1, 22.4, 1],
    [2, 22.4, 2],
    [3, 22.4, 2],
    [4, 22.4, 2],
  ])('with %i, shells fly at %f, %i at once', (cogs, speed, shells) => {
    const { game, player } = arena('11 11');
    take(game, player, ...Array(cogs).fill('cog'));
    play(game, 0.25, FIRE);
    expect(game.shells[0].x).toBeCloseTo(1 + speed / 4, 6);
    expect(mostInFlight(game)).toBe(shells);
  });

  test.each([
    [2, 'BB', 'bB'],
    [2, 'SS', 'SS'],
    [3, 'BB', '.B'],
    [3, 'SS', '.S'],
    [4, 'SS', '.S'],
  ])('with %i, a shell turns %s into %s', (cogs, wall, left) => {
    const { game, player } = arena(`11.${wall} 11.${wall} ...${wall}`);
    take(game, player, ...Array(cogs).fill('cog'));
    shoot(game);
    expect(picture(game, 2, 3, 3)).toEqual([left, left, wall]);
  });

  test('not even three open the edge of the field', () => {
    const { game, player } = arena('11 11');
    take(game, player, 'cog', 'cog', 'cog');
    expect(ofType(play(game, 2, { direction: 'west', fire: true }), 'wallBroken')).toEqual([]);
    expect(player.x).toBeCloseTo(0.72, 6);
  });
});

test('an umbrella turns shells away until it ends', () => {
  const { game, player } = arena();
  take(game, player, 'umbrella');
  play(game, 11.9);
  hit(game, player);
  expect(game.lives).toBe(3);
  play(game, 0.1);
  hit(game, player);
  expect(game.lives).toBe(2);
});

test('a bell keeps enemies from driving and firing for 9 s', () => {
  const { game, player, enemy } = arena('ss ss', { awake: true });
  play(game, 0.2);
  take(game, player, 'bell');
  const { x, y } = enemy;
  expect(ofType(play(game, 8.95), 'fired')).toEqual([]);
  expect(enemy).toMatchObject({ x, y });
  play(game, 0.1);
  expect(enemy).not.toMatchObject({ x, y });
});

describe('a girder', () => {
  test('rebuilds a broken ring in steel for 16 s, then in whole brick', () => {
    const { game, player } = arena();
    for (let shot = 0; shot < 2; shot++) shoot(game);
    expect(ring(game)).toEqual(['BBBB', '.EEB', '.EEB']);
    take(game, player, 'girder');
    play(game, 15.95, FIRE);
    expect([ring(game), game.beacon.lamps]).toEqual([['SSSS', 'SEES', 'SEES'], 3]);
    game.shells.length = 0;
    play(game, 0.05);
    expect(ring(game)).toEqual(['BBBB', 'BEEB', 'BEEB']);
  });

  test('never traps a tank: the tiles under it wait until it has backed out', () => {
    const { game, player } = arena();
    for (let shot = 0; shot < 2; shot++) shoot(game);
    play(game, 1, go('east'));
    take(game, player, 'girder');
    expect(ring(game)).toEqual(['SSSS', '.EES', '.EES']);
    expect(overlaps(game)).toEqual([]);
    play(game, 1, go('west'));
    expect(player.x).toBeCloseTo(11.28 - 4.2, 6);
    expect(ring(game)).toEqual(['SSSS', 'SEES', 'SEES']);
  });

  test('leaves a start or a gate beside the beacon open, as a tank may appear there', () => {
    const { game, player } = arena();
    for (let shot = 0; shot < 2; shot++) shoot(game);
    game.stage = { ...game.stage, starts: [{ x: 11, y: 25 }, game.stage.starts[1]] };
    take(game, player, 'girder');
    expect(ring(game)).toEqual(['SSSS', '.EES', '.EES']);
    game.stage = { ...game.stage, starts: [player, game.stage.starts[1]], gates: [{ x: 11, y: 25 }] };
    play(game, 16.1);
    expect(ring(game)).toEqual(['BBBB', '.EEB', '.EEB']);
  });
});

test('a lifebuoy is one more life', () => {
  const { game, player } = arena();
  take(game, player, 'lifebuoy');
  expect(game.lives).toBe(4);
});

test('a flare destroys every enemy on the field, with their points', () => {
  const { game, player } = arena('sskkllaa sskkllaa');
  take(game, player, 'flare');
  expect([game.enemies.length, game.score, game.phase]).toEqual([0, 1500, 'playing']);
  expect(player.kills).toEqual({ scrapper: 1, skitter: 1, lancer: 1, anvil: 1 });
});

test('ammo allows four shells at once', () => {
  const { game, player } = arena('11 11');
  take(game, player, 'ammo');
  expect(mostInFlight(game)).toBe(4);
});

test('a repair adds two hit points, up to three', () => {
  const { game, player } = arena();
  take(game, player, 'repair');
  expect(player.hits).toBe(3);
  hit(game, player);
  take(game, player, 'repair');
  const lives = [1, 2, 3].map(() => {
    hit(game, player);
    return game.lives;
  });
  expect(lives).toEqual([3, 3, 2]);
});

describe('a magnet', () => {
  function collects(drawing, x, y) {
    const { game, player } = arena(drawing);
    lay(game, 'cog', { x, y });
    take(game, player, 'magnet');
    tap(game);
    return player.cogs === 1;
  }

  test('collects within 5 tiles and no further', () => {
    const spots = [
      [6, 1],
      [6.1, 1],
      [4, 5],
      [5, 5],
    ];
    expect(spots.map(([x, y]) => collects('11 11', x, y))).toEqual([true, false, true, false]);
  });

  test.each(['B', 'S', 'D'])('does not reach through %s', (tile) => {
    expect(collects(`11.${tile} 11.${tile}`, 5, 1)).toBe(false);
  });

  test('reaches across water, which hides nothing', () => {
    expect(collects('11.W 11.W', 5, 1)).toBe(true);
  });

  test('does not reach between two corners that meet', () => {
    expect(collects('11S 11S SS.', 4, 4)).toBe(false);
  });
});

test('a battery drives at 6.3 tiles a second until it ends', () => {
  const { game, player } = arena('11 11');
  take(game, player, 'battery');
  play(game, 1, go('east'));
  expect(player.x).toBeCloseTo(7.3, 6);
  play(game, 11);
  play(game, 1, go('east'));
  expect(player.x).toBeCloseTo(11.5, 6);
});
