import { describe, expect, test } from 'vitest';
import { nextStage } from '../../src/sim/arcade/create';
import { hashGame } from '../../src/sim/summary';
import { arena, FIRE, go, hit, incoming, lastOfWave, lay, ofType, play, ring, shoot, take, tap } from './arena';

function strikeBeacon(game) {
  incoming(game, 13, 24.5, 'south');
  return play(game, 0.1);
}

describe('the beacon', () => {
  test('its ring takes two shells and each lamp one, even the player’s own; the third lamp loses the stage', () => {
    const { game, player } = arena();
    const lamps = [1, 2, 3, 4, 5].map(() => {
      expect(game.phase).toBe('playing');
      shoot(game);
      play(game, 1.5);
      return game.beacon.lamps;
    });
    expect(lamps).toEqual([3, 3, 2, 1, 0]);
    expect([game.phase, game.lives, player.status]).toEqual(['lost', 3, 'active']);
  });

  test('one volley costs one lamp', () => {
    const { game } = arena();
    shoot(game);
    shoot(game);
    play(game, 1.4, FIRE);
    expect(game.beacon.lamps).toBe(2);
  });

  test('it stops a tank', () => {
    const { game, player } = arena();
    shoot(game);
    shoot(game);
    play(game, 2, go('east'));
    expect(player.x).toBeCloseTo(11.28, 6);
  });

  test('an enemy that breaks its ring raises the alarm', () => {
    const { game } = arena();
    shoot(game);
    expect(game.beacon.alarm).toBe(0);
    incoming(game, 13, 22, 'south');
    play(game, 0.2);
    expect(game.beacon.alarm).toBeGreaterThan(0);
  });
});

describe('the end of a stage', () => {
  test('the twentieth enemy destroyed wins it, not the nineteenth', () => {
    const { game, player } = arena('', { wave: [[20, 'scrapper']] });
    for (let kills = 0; kills < 20; kills++) {
      while (game.enemies.length === 0 && game.phase !== 'won') tap(game);
      expect(game.phase).toBe('playing');
      take(game, player, 'flare');
    }
    expect([game.phase, player.kills.scrapper]).toEqual(['won', 20]);
  });

  test('nothing changes afterwards', () => {
    const { game } = arena('11ss 11ss');
    lastOfWave(game);
    shoot(game);
    tap(game);
    const hash = hashGame(game);
    expect(play(game, 1, { direction: 'south', fire: true })).toEqual([]);
    expect([game.phase, hashGame(game)]).toEqual(['won', hash]);
  });

  test('the last lamp and the last enemy in one tick is a loss', () => {
    const { game, player } = arena('11..ss 11..ss');
    lastOfWave(game);
    strikeBeacon(game);
    play(game, 2);
    strikeBeacon(game);
    play(game, 2);
    incoming(game, 13, 24.25, 'south');
    take(game, player, 'flare');
    expect([game.enemies.length, game.beacon.lamps, game.phase]).toEqual([0, 0, 'lost']);
  });

  test('a girder, then the last enemies in one tick: one stage clear, then a brick ring and no timers', () => {
    const { game, player } = arena('11..ssaakk 11..ssaakk', { mode: 'endless' });
    lastOfWave(game);
    take(game, player, 'girder', 'bell', 'umbrella', 'ammo', 'magnet', 'battery');
    expect(ofType([...take(game, player, 'flare'), ...play(game, 1)], 'won')).toHaveLength(1);
    const next = nextStage(game);
    expect(next.effects).toEqual({ bell: 0, girder: 0 });
    expect(next.players[0].effects).toEqual({ umbrella: 0, ammo: 0, magnet: 0, battery: 0 });
    tap(next);
    expect(ring(next)).toEqual(['BBBB', 'BEEB', 'BEEB']);
  });
});

describe('the next stage', () => {
  test('keeps the seed, score, lives and upgrades, and starts afresh in all else', () => {
    const { game, player } = arena('11ss 11ss', { seed: 'harbour', stage: 4 });
    lastOfWave(game);
    take(game, player, 'cog', 'cog', 'repair', 'lifebuoy');
    lay(game, 'bell', { x: 20, y: 5 });
    strikeBeacon(game);
    shoot(game);
    expect([game.phase, game.beacon.lamps]).toEqual(['won', 2]);
    expect(nextStage(game)).toMatchObject({
      setup: { seed: 'harbour', stage: 5 },
      phase: 'opening',
      tick: 0,
      score: 2100,
      lives: 4,
      beacon: { lamps: 3 },
      supplies: [],
      players: [{ cogs: 2, hits: 3, kills: { scrapper: 0 }, collected: 0 }],
    });
  });

  test.each([
    ['was about to return starts it with a plain tank', 3, { status: 'active', cogs: 0, hits: 1 }],
    ['is out stays out', 1, { status: 'out' }],
  ])('a partner who %s', (_, lives, expected) => {
    const { game, player, partner } = arena('11ss..22 11ss..22');
    lastOfWave(game);
    game.lives = lives;
    take(game, player, 'cog');
    take(game, partner, 'cog');
    hit(game, partner);
    shoot(game);
    expect(nextStage(game).players).toMatchObject([{ status: 'active', cogs: 1 }, expected]);
  });
});
