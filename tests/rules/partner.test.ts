import { describe, expect, test } from 'vitest';
import { partnerCommand } from '../../src/bots/partner';
import { parry } from '../../src/bots/partner/gunnery';
import { createGame, nextStage } from '../../src/sim/arcade/create';
import { leadingTanks } from '../../src/sim/seats';
import { isOver, step } from '../../src/sim/step';
import { createMount } from '../../src/sim/weapons/mount';
import { readLink } from '../../src/storage/link';
import { Referee } from '../../tools/balance/referee';
import { arena, FIRE, go, incoming, lay, ring, SETUP, ticks } from './arena';

const STILL = { direction: null, fire: false };
const WHOLE_RING = ['BBBB', 'BEEB', 'BEEB'];

/** Plays with the bot in the second seat, and returns what a referee saw of it. */
function beside(game, seconds, human = () => STILL) {
  const referee = new Referee(game, step);
  for (let tick = 0; tick < ticks(seconds) && !isOver(game); tick++) referee.step([human(), partnerCommand(game)]);
  return referee.conduct;
}

/** A drawing that starts some rows down. */
const below = (rows, drawing) => `${'. '.repeat(rows)}${drawing}`;

/** The bot can't leave the corridor, and an enemy down it would hide the beacon's wall from a hit but not from a miss. */
const OVER_THE_BEACON = below(
  12,
  `11.........SSSS
   11.........S22S
   ...........S22S
   ...........SWWS
   ...........S..S
   ...........S..S
   ...........S..S
   ...........SkkS
   ...........SkkS`,
);

describe('the referee sees', () => {
  const watch = (game, seconds, second) => {
    const referee = new Referee(game, step);
    for (let tick = 0; tick < ticks(seconds); tick++) referee.step([go('east'), second]);
    return referee.conduct;
  };

  test('a second tank that shoots the wall and the beacon', () => {
    const { game } = arena(`11 11 ${below(22, '........22 ........22')}`);
    expect(watch(game, 1.2, FIRE)).toMatchObject({ wall: 2, beacon: 2 });
  });

  test('one that shoots the first, or blows it up', () => {
    expect(watch(arena('22..11S 22..11S').game, 0.5, FIRE).human).toBe(1);
    expect(watch(arena('....11S ....11S 22...D 22...D').game, 1.2, FIRE).human).toBe(1);
  });

  test('one that stands in its way, or takes a supply from under it', () => {
    expect(watch(arena('1122 1122').game, 2, STILL).blocked).toBeGreaterThan(ticks(1.5));
    const { game } = arena('11 11 ..22 ..22');
    lay(game, 'cog', { x: 6, y: 3 });
    expect(watch(game, 1, go('east'))).toMatchObject({ taken: 1, poached: 1 });
  });
});

describe('the partner', () => {
  test('wins the first stage while the human does nothing', () => {
    const game = createGame({ ...SETUP, players: 2, partner: true });
    beside(game, 200);
    expect(game).toMatchObject({ phase: 'won', beacon: { lamps: 3 } });
  });

  test('holds its fire while it is stunned, and can’t turn from the beacon', () => {
    const { game, partner } = arena(`11 11 ${below(17, '............22....ss ............22....ss')}`);
    Object.assign(partner, { facing: 'south', stun: ticks(0.8) });
    expect(beside(game, 1.1)).toMatchObject({ wall: 0, beacon: 0 });
  });

  test('doesn’t answer a shell too late to meet it, with the human beyond', () => {
    const { game, partner } = arena(`11 11 ${below(14, '22 22')}`);
    const shell = { x: partner.x, y: partner.y - 1, facing: 'south', speed: 14 };
    expect(parry(game, partner, shell)).toBeNull();
    expect(parry(game, partner, { ...shell, y: partner.y - 4 })).toBe('north');
  });

  test('goes for the enemy at the beacon before a nearer one', () => {
    const { game } = arena(`11 11 ${below(5, '........................ss ........................ss')} . . .
      ......................22 ......................22 ${below(6, '................ss ................ss')}`);
    const [far] = game.enemies;
    while (game.enemies.length === 2) step(game, [STILL, partnerCommand(game)]);
    expect(game.enemies).toEqual([far]);
  });

  test('kills an enemy that stands in a breach of the wall', () => {
    const { game } = arena(`11 11 ${below(18, '22 22 ............ss ...........BssB')}`);
    game.enemies[0].y = 23.2;
    expect(beside(game, 8)).toMatchObject({ beacon: 0, wall: 0 });
    expect(game.enemies).toEqual([]);
  });

  test('shoots down a shell that it can’t dodge', () => {
    const { game, partner } = arena('SSSSSSSSSSSS S22......... S22......... SSSSSSSSSSSS');
    incoming(game, 11, 2, 'west');
    beside(game, 1.5);
    expect([partner.status, game.lives]).toEqual(['active', 3]);
  });

  test('holds its fire where a miss would hit the beacon’s wall, and fires once a miss is impossible', () => {
    const { game } = arena(OVER_THE_BEACON, { awake: true });
    for (const player of game.players) player.effects.umbrella = ticks(100);
    expect(partnerCommand(game).fire).toBe(false);
    game.effects.bell = ticks(10);
    beside(game, 2);
    expect([game.enemies, ring(game)]).toEqual([[], WHOLE_RING]);
  });

  test('doesn’t fire through the human, nor past one who could drive into the shell', () => {
    const fires = (drawing) => beside(arena(`SSSSSSSSSSSSSS ${drawing}`).game, 0.1).shots;
    expect(fires('22...11....ss 22...11....ss')).toBe(0);
    expect(fires('22.........ss 22.........ss .......11 .......11')).toBe(0);
    expect(fires(`22.........ss 22.........ss ${below(9, '.......11 .......11')}`)).toBe(1);
  });

  test('lights no drum that could catch the human', () => {
    const cell = (human) => `SSSSSSSSSSSS S22W......ssD S22W......ssD SSSS ${human}`;
    const shots = (human) => {
      const { game } = arena(cell(human), { awake: true });
      game.enemies[0].facing = 'north';
      return partnerCommand(game).fire;
    };
    expect(shots(below(3, '..............11 ..............11'))).toBe(false);
    expect(shots(below(18, '11 11'))).toBe(true);
  });

  test('keeps a hammer off the beacon’s wall, and uses it elsewhere', () => {
    const swings = (rows) => {
      const { game } = arena(below(rows, '...........22.aa ...........22.aa'), { mode: 'endless', arsenal: true });
      game.arsenal.mounts[1] = createMount('debug_hammer');
      return partnerCommand(game).weapon;
    };
    expect([swings(21), swings(8)]).toEqual([false, true]);
  });

  test('holds its weapon while a shell needs its enemy to shield the beacon', () => {
    const { game } = arena(OVER_THE_BEACON, { mode: 'endless', arsenal: true });
    game.arsenal.mounts[1] = createMount('fiber_optic_laser');
    expect(partnerCommand(game)).toMatchObject({ fire: true, weapon: false });
  });

  test('backs out of a corridor that the human drives along', () => {
    const { game, player } = arena('SSSSSSSSSSSS S11.22...... S11.22...... SSSSSSSSSSSS');
    const { blocked } = beside(game, 5, () => go('east'));
    expect(player.x).toBeGreaterThan(20);
    expect(blocked).toBeLessThan(ticks(0.25));
  });

  test('makes way when the human’s hull keeps it from lining up', () => {
    const { game, player, partner } = arena(
      below(6, '..............11 ..............11 .............22 .............22'),
    );
    Object.assign(player, { x: 14.9, y: 7.7, facing: 'south' });
    Object.assign(partner, { y: 9.14, facing: 'north' });
    expect(beside(game, 2, () => go('south')).blocked).toBeLessThan(ticks(0.5));
  });

  test('has the camera only while the human is out', () => {
    const { game, player, partner } = arena('11..22 11..22', { partner: true });
    expect(leadingTanks(game)).toEqual([player]);
    player.status = 'out';
    expect(leadingTanks(game)).toEqual([partner]);
  });

  test('leaves a supply that the human is driving to, though it is nearer', () => {
    const { game, player, partner } = arena(`${below(6, '11 11')} ....................22 ....................22`);
    lay(game, 'lifebuoy', { x: 23, y: 7 });
    game.supplies[0].life = ticks(15);
    game.players[0].velocity.x = 4.2;
    beside(game, 6, () => go('east'));
    expect([player.collected, partner.collected]).toEqual([1, 0]);
  });

  test('leaves one to a human who has turned aside, though walls make their way to it long', () => {
    const { game, player, partner } = arena(`.......22 .......22 ${below(4, 'SSSSSSSSSSSSSSSS')} ${below(6, '11 11')}`);
    lay(game, 'lifebuoy', { x: 1, y: 1 });
    game.supplies[0].life = ticks(19);
    player.facing = 'west';
    beside(game, 4);
    expect(partner.collected).toBe(0);
    player.facing = 'south';
    beside(game, 10);
    expect(partner.collected).toBe(1);
  });

  test('takes one that the human has shown no interest in, after five seconds', () => {
    const { game, partner } = arena(`${below(6, '11 11')} ....................22 ....................22`);
    lay(game, 'lifebuoy', { x: 23, y: 7 });
    beside(game, 4.9, () => go('west'));
    expect(partner.collected).toBe(0);
    beside(game, 8, () => go('west'));
    expect(partner.collected).toBe(1);
  });

  test('is asked for by `partner=bot` in any mode, and stays for the next stage', () => {
    for (const mode of ['classic', 'endless', 'siege'])
      expect(readLink(`?mode=${mode}&partner=+Bot`).setup).toMatchObject({ players: 2, partner: true });
    expect(readLink('?partner=cat')).toMatchObject({
      setup: { players: 1 },
      refused: [{ name: 'partner', value: 'cat', allowed: 'bot' }],
    });
    expect(nextStage(createGame(readLink('?partner=bot').setup)).setup).toMatchObject({ stage: 2, partner: true });
  });
});
