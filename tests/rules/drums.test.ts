import { expect, test } from 'vitest';
import { arena, FIRE, go, incoming, lines, ofType, picture, play, secondsUntil, shoot, take, tap } from './arena';

test('a drum bursts once, 0.7 s after its first hit, and leaves open ground', () => {
  const { game } = arena('11...D 11....');
  const events = play(game, 2, FIRE);
  const [lit, bursts] = [ofType(events, 'drumLit'), ofType(events, 'drumBurst')];
  expect([lit.length, bursts.length]).toEqual([1, 1]);
  expect((bursts[0].tick - lit[0].tick) / 120).toBeCloseTo(0.7, 1);
  expect(picture(game, 6, 1)).toEqual(['......']);
});

test('the blast clears whole tiles of brick within 2.4 tiles, over steel, and spares steel and water', () => {
  const { game } = arena(`
    11....DSBBB
    11.....WBBB`);
  shoot(game);
  play(game, 1);
  expect(picture(game, 5, 2, 6)).toEqual(lines('.S.BB .W.BB'));
});

test('it destroys even an anvil, and the points go to whoever lit it', () => {
  const { game, player } = arena(`
    11....Daass
    11.....aass`);
  shoot(game);
  play(game, 1);
  expect(game.enemies.map(({ kind }) => kind)).toEqual(['scrapper']);
  expect([game.score, player.kills.anvil]).toEqual([400, 1]);
});

test('a drum that an enemy lights earns nobody points', () => {
  const { game } = arena('......Daa .......aa');
  incoming(game, 1, 0.5, 'east');
  play(game, 2);
  expect([game.enemies.length, game.score]).toEqual([0, 0]);
});

test('it sets off its neighbours one after another, still for the same player', () => {
  const { game } = arena(`
    11....D.D.Dss....D
    11.........ss.....`);
  const bursts = ofType([...tap(game, FIRE), ...play(game, 3)], 'drumBurst');
  expect(bursts.map(({ at, tick }) => [at.x, tick - bursts[0].tick])).toEqual([
    [6.5, 0],
    [8.5, 18],
    [10.5, 36],
  ]);
  expect(game.score).toBe(100);
});

test.each([
  ['a plain tank', [], { status: 'returning' }],
  ['a repaired tank', ['repair'], { status: 'active', hits: 2 }],
  ['a shielded tank', ['umbrella'], { status: 'active', hits: 1 }],
])('%s beside it takes the blast as one hit', (_, supplies, expected) => {
  const { game, player } = arena('11D 11.');
  take(game, player, ...supplies);
  shoot(game);
  secondsUntil(game, () => game.fuses.length === 0);
  expect(player).toMatchObject(expected);
});

test('a player who lights one at point-blank range has time to reverse', () => {
  const { game } = arena('....11D ....11.');
  play(game, 0.5, go('east'));
  shoot(game);
  expect(ofType(play(game, 1, go('west')), 'drumBurst')).toHaveLength(1);
  expect(game.lives).toBe(3);
});

test('the blast spares the beacon', () => {
  const { game } = arena(`${'. '.repeat(22)} ............D`);
  incoming(game, 12.5, 20, 'south');
  play(game, 2);
  expect(picture(game, 2, 3, 12, 22)).toEqual(['..', '..', 'EE']);
  expect(game.beacon.lamps).toBe(3);
});
