import { describe, expect, test } from 'vitest';
import { isHidden } from '../../src/sim/cover';
import { arena, DIRECTIONS, go, ofType, overlaps, play, range, shoot, take, tap, UNIT } from './arena';

function midfield(options) {
  const scene = arena('', options);
  Object.assign(scene.player, { x: 13, y: 11 });
  return scene;
}

describe('on open ground', () => {
  test.each(DIRECTIONS)('a tank drives %s at 4.2 tiles a second, and stops dead', (direction) => {
    const { game, player } = midfield();
    play(game, 1, go(direction));
    play(game, 1);
    expect(player.x).toBeCloseTo(13 + 4.2 * UNIT[direction][0], 6);
    expect(player.y).toBeCloseTo(11 + 4.2 * UNIT[direction][1], 6);
  });

  test('the hull turns at once, and carries nothing through the turn', () => {
    const { game, player } = midfield();
    play(game, 0.5, go('east'));
    const { x } = player;
    tap(game, go('north'));
    expect(player).toMatchObject({ facing: 'north', x });
    expect(player.y).toBeCloseTo(11 - 4.2 / 120, 6);
  });

  test.each([
    ['north', 3, 0.72],
    ['east', 25.28, 3],
    ['south', 3, 25.28],
    ['west', 0.72, 3],
  ])('the %s edge stops the hull', (direction, x, y) => {
    const { game, player } = arena();
    Object.assign(player, { x: 3, y: 3 });
    play(game, 7, go(direction));
    expect(player.x).toBeCloseTo(x, 6);
    expect(player.y).toBeCloseTo(y, 6);
  });
});

describe('terrain', () => {
  test.each([
    ['brick', 'B'],
    ['steel', 'S'],
    ['water', 'W'],
    ['a drum', 'D'],
  ])('%s stops a tank 0.72 from its centre', (_, tile) => {
    const { game, player } = arena(`11..${tile} 11..${tile}`);
    play(game, 2, go('east'));
    expect(player.x).toBeCloseTo(3.28, 6);
  });

  test('foliage does not slow a tank', () => {
    const { game, player } = arena(`
      11FFFF
      11FFFF`);
    play(game, 1, go('east'));
    expect(player.x).toBeCloseTo(5.2, 6);
  });

  test('foliage hides an enemy inside it, but not one at its edge', () => {
    const { game } = arena(`
      FFFF..
      FFFF..`);
    expect([2, 4, 6].map((x) => isHidden(game.field, { x, y: 1 }))).toEqual([true, false, false]);
  });

  test('a hull does not fit a gap of one tile', () => {
    const { game, player } = arena(`
      ...S
      11..
      11.S`);
    player.y = 1.5;
    play(game, 2, go('east'));
    expect(player.x).toBeCloseTo(2.28, 6);
  });
});

describe('corners', () => {
  /** A tank that drives at a two-tile gateway, `clip` tiles of its hull out of line to one side. */
  function atGateway(direction, side, clip) {
    const eastWest = UNIT[direction][1] === 0;
    const wall = range(0, 15).map((index) => (index === 7 || index === 8 ? '.' : 'S'));
    const rows = eastWest ? wall.map((tile) => `........${tile}`) : [...Array(8).fill('.'), wall.join('')];
    const { game, player } = arena(rows.join('\n'));
    const [along, across] = eastWest ? ['x', 'y'] : ['y', 'x'];
    const sign = UNIT[direction][0] + UNIT[direction][1];
    player[along] = 8.5 - 2 * sign;
    player[across] = 8 + side * (0.28 + clip);
    return { game, player, across, passed: () => (player[along] - 8.5) * sign > 1 };
  }

  test.each(DIRECTIONS)('driving %s, a tank slides past a clip of up to half a tile, one axis a tick', (direction) => {
    for (const side of [-1, 1]) {
      for (const clip of [0.01, 0.2, 0.37, 0.5]) {
        const { game, player, passed } = atGateway(direction, side, clip);
        for (let tick = 0; tick < 150; tick++) {
          const { x, y } = player;
          tap(game, go(direction));
          expect(player.x === x || player.y === y).toBe(true);
          expect(Math.abs(player.x - x) + Math.abs(player.y - y)).toBeLessThan(4.2 / 120 + 1e-9);
        }
        expect([passed(), player.facing], `side ${side}, clip ${clip}`).toEqual([true, direction]);
      }
    }
  });

  test.each(DIRECTIONS)('driving %s, a deeper clip stops it where it is', (direction) => {
    for (const side of [-1, 1]) {
      const { game, player, across, passed } = atGateway(direction, side, 0.52);
      const line = player[across];
      play(game, 2, go(direction));
      expect([passed(), player[across]]).toEqual([false, line]);
    }
  });

  test('a corner too big to slide past can be shot', () => {
    for (const clip of [0.501, 0.6, 0.72, 1]) {
      const { game, player } = arena(`
        ....B
        11..B
        11...`);
      player.y = 2.72 - clip;
      play(game, 1, go('east'));
      expect(player.x).toBeCloseTo(3.28, 6);
      shoot(game);
      shoot(game);
      play(game, 1, go('east'));
      expect(player.x, `clip ${clip}`).toBeGreaterThan(6);
    }
  });

  test('turning at every offset beside a half-destroyed brick never overlaps it or wedges the hull', () => {
    for (const offset of range(0, 130)) {
      for (const turn of ['north', 'south']) {
        const { game, player } = arena(`
          ...BBBB
          ...BBBB
          11.BBBB
          11.BBBB
          ...BBBB
          ...BBBB`);
        for (let shot = 0; shot < 3; shot++) shoot(game);
        play(game, offset / 120, go('east'));
        for (const direction of [turn, 'east', 'west']) {
          for (let tick = 0; tick < (direction === 'west' ? 150 : 30); tick++) {
            tap(game, go(direction));
            if (overlaps(game).length > 0) expect.fail(`offset ${offset}, ${turn}: ${overlaps(game)}`);
          }
        }
        expect(player.x, `offset ${offset}, ${turn}`).toBeCloseTo(0.72, 6);
      }
    }
  });
});

describe('tanks keep apart', () => {
  test('a tank stops against an enemy, and does not push it', () => {
    const { game, player, enemy } = arena(`
      11...ss
      11...ss`);
    play(game, 2, go('east'));
    expect(enemy.x).toBe(6);
    expect(player.x).toBeCloseTo(6 - 1.44, 6);
  });

  test('two boosted tanks that meet head on only touch', () => {
    const { game, player, partner } = arena(`
      11.....22
      11.....22`);
    take(game, player, 'battery');
    take(game, partner, 'battery');
    play(game, 2, go('east'), go('west'));
    expect(partner.x - player.x).toBeCloseTo(1.44, 6);
  });

  test.each(['north', 'south', 'west'])('two tanks touch and one turns %s: both can drive away', (direction) => {
    for (const offset of [-1.4, -0.7, 0, 0.33, 1.4]) {
      const { game, player, partner } = arena('', { players: 2 });
      Object.assign(player, { x: 8, y: 10 });
      Object.assign(partner, { x: 12, y: 10 + offset });
      play(game, 1, go('east'), go('west'));
      expect(partner.x - player.x).toBeCloseTo(1.44, 6);
      const before = structuredClone(game.players);
      play(game, 0.5, go(direction));
      play(game, 0.5, go(null), go('east'));
      for (const [seat, { x, y }] of game.players.entries()) {
        expect(Math.hypot(x - before[seat].x, y - before[seat].y)).toBeCloseTo(2.1, 6);
      }
    }
  });
});

describe('on ice', () => {
  test('a tank gathers speed gradually, up to its usual speed', () => {
    const { game, player } = midfield({ floor: 'I' });
    const strides = range(1, 120).map(() => {
      const { x } = player;
      tap(game, go('east'));
      return (player.x - x) * 120;
    });
    expect(strides[0]).toBeLessThan(0.5);
    expect(strides[24]).toBeGreaterThan(strides[12]);
    expect(strides[24]).toBeLessThan(3);
    expect(strides[119]).toBeCloseTo(4.2, 6);
  });

  test('it skids on for about a tile after the key is let go, then rests', () => {
    const { game, player } = midfield({ floor: 'I' });
    play(game, 1, go('east'));
    const { x } = player;
    expect(ofType(play(game, 1), 'skidded')).toHaveLength(1);
    expect(player.x - x).toBeCloseTo(1, 1);
    expect(player.velocity).toEqual({ x: 0, y: 0 });
  });

  test('momentum carries it sideways through a turn', () => {
    const { game, player } = midfield({ floor: 'I' });
    play(game, 1, go('east'));
    const { x, y } = player;
    play(game, 0.25, go('north'));
    expect(player.facing).toBe('north');
    expect(player.x).toBeGreaterThan(x + 0.5);
    expect(player.y).toBeLessThan(y);
  });

  test('a wall ends the skid, and the tank can leave at once', () => {
    const { game, player } = arena('11...S 11...S', { floor: 'I' });
    play(game, 2, go('east'));
    expect(player.x).toBeCloseTo(4.28, 6);
    tap(game, go('west'));
    expect(player.x).toBeLessThan(4.2799);
  });
});
