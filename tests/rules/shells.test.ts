import { describe, expect, test } from 'vitest';
import {
  arena,
  DIRECTIONS,
  FIRE,
  go,
  incoming,
  lines,
  ofType,
  picture,
  play,
  range,
  shoot,
  take,
  tap,
  UNIT,
} from './arena';

const gaps = (shots) => shots.slice(1).map((shot, index) => shot.tick - shots[index].tick);

describe('flight', () => {
  test.each(DIRECTIONS)('a shell fired %s flies straight at 11.2 tiles a second, even out of a skid', (direction) => {
    const { game, player } = arena('', { floor: 'I' });
    Object.assign(player, { x: 9, y: 11 });
    play(game, 1, go('east'));
    tap(game, { direction, fire: true });
    const { x, y } = player;
    play(game, 59 / 120);
    expect(game.shells).toHaveLength(1);
    expect(game.shells[0].x).toBeCloseTo(x + 5.6 * UNIT[direction][0], 6);
    expect(game.shells[0].y).toBeCloseTo(y + 5.6 * UNIT[direction][1], 6);
  });

  test('it crosses water, foliage and ice, and leaves them as they were', () => {
    const { game } = arena(`
      11WWFFIIss
      11WWFFIIss`);
    shoot(game);
    expect(game.enemies).toEqual([]);
    expect(picture(game, 8, 2)).toEqual(['..WWFFII', '..WWFFII']);
  });

  test.each([
    [0.96, 0],
    [0.98, 1],
  ])('it is half a tile wide: passing %f from a hull’s centre leaves %i enemies', (offset, left) => {
    const { game, enemy } = arena(`
      11...ss
      11...ss`);
    enemy.y += offset;
    shoot(game);
    expect(game.enemies).toHaveLength(left);
  });

  test('a tank has one shell in flight at a time', () => {
    const { game } = arena('11 11');
    expect(ofType(play(game, 2, FIRE), 'fired')).toHaveLength(1);
    expect(ofType(play(game, 1, FIRE), 'fired')).toHaveLength(1);
  });

  test('holding fire against a wall repeats every 0.3 s', () => {
    const { game } = arena('11S 11S');
    expect(gaps(ofType(play(game, 1.3, FIRE), 'fired'))).toEqual([36, 36, 36, 36]);
  });

  test('with ammo it repeats every 0.12 s, to the nearest tick', () => {
    const { game, player } = arena('11S 11S');
    take(game, player, 'ammo');
    expect(gaps(ofType(play(game, 0.5, FIRE), 'fired'))).toEqual([14, 14, 14, 14]);
  });
});

describe('walls', () => {
  const WALL = `
    ....BB
    11..BB
    11..BB
    ....BB`;

  test('a shell takes a strip two tiles wide and half a tile deep, on both sides of a seam', () => {
    const { game } = arena(WALL);
    shoot(game);
    expect(picture(game, 6, 4)).toEqual(lines('....BB ....bB ....bB ....BB'));
    shoot(game);
    expect(picture(game, 6, 4)).toEqual(lines('....BB .....B .....B ....BB'));
  });

  test('from any line the strip snaps to the grid, and the hull fits the tunnel', () => {
    for (const y of range(0, 19).map((index) => 1.5 + index / 20)) {
      const { game, player } = arena(WALL);
      player.y = y;
      for (let shot = 0; shot < 4; shot++) shoot(game);
      expect(picture(game, 6, 4), `from ${y}`).toEqual(lines('....BB ...... ...... ....BB'));
      play(game, 2, go('east'));
      expect(player.x, `from ${y}`).toBeGreaterThan(7);
    }
  });

  test('the strip lies across a shell that flies south', () => {
    const { game, player } = arena(`
      .11.
      .11.
      BBBB`);
    player.facing = 'south';
    shoot(game);
    expect(picture(game, 4, 3)[2]).toBe('BbbB');
  });

  test('on a seam of brick and steel, the brick breaks and the steel stands', () => {
    const { game } = arena(`
      11..S
      11..B`);
    shoot(game);
    expect(picture(game, 5, 2)).toEqual(['....S', '....b']);
  });

  test('steel stops an ordinary shell', () => {
    const { game } = arena(`
      11.Sss
      11.Sss`);
    expect(ofType(shoot(game), 'ricochet')).toHaveLength(1);
    expect(picture(game, 4, 2)).toEqual(['...S', '...S']);
    expect(game.enemies).toHaveLength(1);
  });
});

describe('at point-blank range', () => {
  test.each(DIRECTIONS)('a fast shell fired %s never passes the last half tile of a wall', (direction) => {
    const { game, player } = arena(`
      ...ss...
      ...ss...
      ..BBBB..
      ssB11Bss
      ssB11Bss
      ..BBBB..
      ...ss...
      ...ss...`);
    take(game, player, 'cog');
    for (let half = 0; half < 2; half++) {
      play(game, 0.3, go(direction));
      expect(ofType(shoot(game), 'wallBroken')).toHaveLength(1);
      expect(game.enemies).toHaveLength(4);
    }
    shoot(game);
    expect(game.enemies).toHaveLength(3);
  });

  test('a shell hits an enemy that the hull is touching', () => {
    const { game } = arena('11ss 11ss');
    play(game, 1, go('east'));
    expect(ofType(tap(game, FIRE).concat(play(game, 0.05)), 'enemyDestroyed')).toHaveLength(1);
  });

  test.each(['ss', 'kk'])('tailgate an enemy (%s) and fire: it is hit', (tank) => {
    const lane = `11${tank} 11${tank} ${'S'.repeat(26)}`;
    const { game, enemy } = arena(lane, { awake: true });
    enemy.facing = enemy.course = 'east';
    play(game, 0.6, go('east'));
    expect(enemy.x).toBeGreaterThan(4.5);
    play(game, 0.5, { direction: 'east', fire: true });
    expect(game.enemies).toEqual([]);
  });
});

describe('shells that meet', () => {
  test('opposing shells cancel at any distance, however fast', () => {
    for (const x of range(0, 20).map((index) => 8 + index / 50)) {
      const { game, player } = arena('11 11');
      take(game, player, 'cog');
      incoming(game, x, 1.4, 'west', 22.4);
      tap(game, FIRE);
      play(game, 0.25);
      expect([game.shells.length, game.lives], `from ${x}`).toEqual([0, 3]);
    }
  });

  test('shells more than half a tile out of line pass each other', () => {
    const { game } = arena('11 11');
    incoming(game, 8, 1.55, 'west');
    shoot(game);
    expect(game.lives).toBe(2);
  });

  test.each([
    ['together, they cancel', 6, 0],
    ['at different times, both fly on', 9, 2],
  ])('where crossing shells reach the same spot %s', (_, y, flying) => {
    const { game } = arena('11 11');
    incoming(game, 6, y, 'north');
    tap(game, FIRE);
    play(game, 0.6);
    expect(game.shells).toHaveLength(flying);
  });

  test('one shell cancels only one', () => {
    const { game } = arena('11 11');
    incoming(game, 8, 1, 'west');
    incoming(game, 8, 1, 'west');
    tap(game, FIRE);
    play(game, 0.4);
    expect(game.shells).toHaveLength(1);
  });

  test('enemies’ shells pass through each other and through enemies', () => {
    const { game } = arena('....ss ....ss');
    incoming(game, 1, 1, 'east');
    incoming(game, 9, 1, 'west');
    play(game, 0.6);
    expect([game.shells.length, game.enemies.length]).toEqual([2, 1]);
  });
});
