import { expect, test } from 'vitest';
import { Herald } from '../../src/app/herald';
import { PLAYER, SHELL_HALF_WIDTH } from '../../src/content/rules';
import { createGame } from '../../src/sim/arcade/create';
import { loseLife } from '../../src/sim/arcade/lives';
import { overlap } from '../../src/sim/geometry';
import { hashText } from '../../src/sim/random';
import { isOver, step } from '../../src/sim/step';
import { arena, DIRECTIONS, ofType, range, SETUP, ticks } from './arena';

test('in seeded fights of wild shooting, each hit on the beacon is put down to the side whose shell ended on it', () => {
  const blamed = { own: 0, enemy: 0 };
  for (const stage of range(1, 30)) {
    const [game, herald] = [createGame({ ...SETUP, stage, seed: `wild ${stage}` }), new Herald()];
    game.lives = 99;
    while (!isOver(game) && game.tick < ticks(90)) {
      const flying = [...game.shells];
      const whim = hashText(`${stage} ${game.tick >> 7}`);
      step(game, [{ direction: whim % 3 ? null : DIRECTIONS[(whim >>> 4) % 4], fire: stage % 3 > 0 }]);
      herald.witness(game);
      if (ofType(game.events, 'beaconHit').length === 0) continue;
      const own = flying.some(
        (shell) =>
          shell.seat === 0 && !game.shells.includes(shell) && overlap(shell, game.beacon, 1.01 + SHELL_HALF_WIDTH),
      );
      expect(herald.ownGoal.value === game, `stage ${stage}, tick ${game.tick}`).toBe(own);
      blamed[own ? 'own' : 'enemy']++;
    }
  }
  expect(Math.min(blamed.own, blamed.enemy)).toBeGreaterThan(10);
});

test.each([
  [true, 0, 'battery'],
  [true, 1, undefined],
  [false, 1, 'battery'],
])('with a bot %s, a supply that seat %i takes is told of as %s', (partner, seat, told) => {
  const [{ game }, herald] = [arena('11....22 11....22', { partner }), new Herald()];
  const { x, y } = game.players[seat];
  game.supplies.push({ id: game.nextId++, kind: 'battery', x, y, life: 100 });
  step(game, []);
  herald.witness(game);
  expect([game.players[seat].collected, herald.find.value?.kind]).toEqual([1, told]);
});

test.each([
  ['battery', PLAYER.extraLifeScore - 1, 'earned'],
  ['lifebuoy', 0, 'lifebuoy'],
])('the life that comes with a %s at %i points is told of as %s', (kind, score, told) => {
  const [{ game }, herald] = [arena('11 11'), new Herald()];
  const { x, y } = game.players[0];
  const { lives } = Object.assign(game, { score });
  game.supplies.push({ id: game.nextId++, kind, x, y, life: 100 });
  step(game, []);
  herald.witness(game);
  expect([game.lives, herald.find.value.kind]).toEqual([lives + 1, told]);
});

test('going out ends a tip, and the life that the bot wins is told of as a return', () => {
  const [{ game }, herald] = [arena('11....22 11....22', { partner: true }), new Herald()];
  const told = () => {
    step(game, []);
    herald.witness(game);
    return herald.find.value?.kind;
  };
  const give = ({ x, y }, kind) => game.supplies.push({ id: game.nextId++, kind, x, y, life: 100 });
  const [human, bot] = game.players;
  give(human, 'battery');
  expect(told()).toBe('battery');
  game.lives = 1;
  loseLife(game, human);
  expect(told()).toBeUndefined();
  give(bot, 'lifebuoy');
  expect(told()).toBe('back');
});

test.each([0, 1])('of two people, seat %i is named on coming back', (seat) => {
  const [{ game }, herald] = [arena('11....22 11....22', { players: 2 }), new Herald()];
  game.lives = 1;
  loseLife(game, game.players[seat]);
  herald.witness(game);
  expect(herald.find.value).toBeNull();
  const { x, y } = game.players[1 - seat];
  game.supplies.push({ id: game.nextId++, kind: 'lifebuoy', x, y, life: 100 });
  step(game, []);
  herald.witness(game);
  expect(herald.find.value).toMatchObject({ kind: 'back', seat });
});
