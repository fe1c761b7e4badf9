import { describe, expect, test } from 'vitest';
import { arena, FIRE, go, hit, ofType, overlaps, play, secondsUntil, shoot, take, tap } from './arena';

const PAIR = `
  11..22
  11..22`;

function destroy(game, player) {
  secondsUntil(game, () => player.status === 'active' && player.effects.umbrella === 0);
  return hit(game, player);
}

describe('a death', () => {
  test('takes one of three lives, and the player returns to the start without upgrades', () => {
    const { game, player } = arena();
    take(game, player, 'cog', 'cog', 'ammo', 'magnet', 'battery');
    play(game, 1, go('north'));
    expect(game.lives).toBe(3);
    hit(game, player);
    expect(game.lives).toBe(2);
    expect(secondsUntil(game, () => player.status === 'active')).toBe(1.2);
    expect(player).toMatchObject({ x: 9, y: 25, cogs: 0, hits: 1, effects: { ammo: 0, magnet: 0, battery: 0 } });
  });

  test('leaves no tank to drive, fire or take supplies meanwhile', () => {
    const { game, player } = arena();
    hit(game, player);
    expect([...take(game, player, 'cog'), ...play(game, 1, { direction: 'north', fire: true })]).toEqual([]);
    expect(player.y).toBe(25);
  });

  test('is followed by a shield of 3 s', () => {
    const { game, player } = arena();
    hit(game, player);
    secondsUntil(game, () => player.status === 'active');
    play(game, 2.95);
    hit(game, player);
    expect(game.lives).toBe(2);
    play(game, 0.05);
    hit(game, player);
    expect(game.lives).toBe(1);
  });

  test('never brings a player back inside another tank', () => {
    const { game, player } = arena('ss..ss ss..ss');
    hit(game, player);
    Object.assign(game.enemies[0], { x: 9, y: 25 });
    Object.assign(game.enemies[1], { x: 17, y: 24 });
    play(game, 5);
    expect(player.status).toBe('returning');
    game.enemies[1].y = 20;
    tap(game);
    expect(player).toMatchObject({ status: 'active', x: 17, y: 25 });
    expect(overlaps(game)).toEqual([]);
  });

  test('loses the stage the third time', () => {
    const { game, player } = arena();
    const phases = [1, 2, 3].map(() => {
      destroy(game, player);
      return game.phase;
    });
    expect([phases, game.lives]).toEqual([['playing', 'playing', 'lost'], 0]);
  });
});

test('20,000 points earn one extra life, and 40,000 no other', () => {
  const { game } = arena('11ssssssss 11ssssssss');
  const livesAfterKill = (score) => {
    game.score = score;
    shoot(game);
    return game.lives;
  };
  expect([19_800, 19_900, 20_000, 39_900].map(livesAfterKill)).toEqual([3, 4, 4, 4]);
});

describe('in co-op', () => {
  function withPlayerOneOut() {
    const scene = arena(PAIR);
    for (const player of [scene.player, scene.partner, scene.player]) destroy(scene.game, player);
    play(scene.game, 5);
    return scene;
  }

  test('each player obeys their own command', () => {
    const { game, player, partner } = arena(PAIR);
    play(game, 1, go('south'), go('east'));
    expect([player.x, partner.y]).toEqual([1, 1]);
    expect(player.y).toBeCloseTo(5.2, 6);
    expect(partner.x).toBeCloseTo(9.2, 6);
  });

  test('the three lives are shared, and the stage goes on while one tank survives', () => {
    const { game, player, partner } = withPlayerOneOut();
    expect([game.lives, game.phase, player.status, partner.status]).toEqual([0, 'playing', 'out', 'active']);
    destroy(game, partner);
    expect([game.lives, game.phase]).toEqual([0, 'lost']);
  });

  test('a lifebuoy brings back a partner who is out', () => {
    const { game, player, partner } = withPlayerOneOut();
    take(game, partner, 'lifebuoy');
    play(game, 1.3);
    expect([game.lives, player.status]).toEqual([1, 'active']);
  });

  test('so does the life at 20,000 points', () => {
    const { game, player, partner } = withPlayerOneOut();
    game.score = 19_700;
    take(game, partner, 'cog');
    play(game, 1.3);
    expect([game.lives, player.status]).toEqual([1, 'active']);
  });

  test('a partner’s shell only stuns for a moment, and the stunned tank can still fire', () => {
    const { game, partner } = arena(PAIR);
    shoot(game);
    expect(ofType(play(game, 0.5, go(null), { direction: 'south', fire: true }), 'fired')).toHaveLength(1);
    expect(partner).toMatchObject({ y: 1, status: 'active', hits: 1 });
    expect(secondsUntil(game, () => partner.y > 1, go(null), go('south'))).toBeLessThan(0.5);
    expect(game.lives).toBe(3);
  });

  test('a partner who holds fire can’t pin a tank for good', () => {
    const { game, partner } = arena(PAIR);
    shoot(game);
    expect(secondsUntil(game, () => partner.y > 3, FIRE, go('south'))).toBeLessThan(5);
  });

  test('the tally is by kind and player, and the score is shared', () => {
    const { game, player, partner } = arena(`
      11..kk
      11..kk
      22..ll
      22..ll`);
    play(game, 0.5, FIRE, FIRE);
    expect(player.kills).toEqual({ scrapper: 0, skitter: 1, lancer: 0, anvil: 0 });
    expect(partner.kills).toEqual({ scrapper: 0, skitter: 0, lancer: 1, anvil: 0 });
    expect(game.score).toBe(500);
  });
});
