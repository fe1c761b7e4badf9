import { expect, test } from 'vitest';
import { playOut } from '../../../src/bots';
import { CRATES } from '../../../src/content/weapons/weapons';
import { createGame, nextStage } from '../../../src/sim/arcade/create';
import { summarise } from '../../../src/sim/summary';
import { hit, ofType, play, SETUP, tap } from '../arena';
import { armedArena, PULL } from './range';

const ENDLESS = { ...SETUP, mode: 'endless' };

test('with Arsenal on a crate drops after five seconds, and is gone if nobody takes it', () => {
  const { game } = armedArena(null, '11 11');
  game.tick = 0;
  const [drop] = ofType(play(game, 6), 'crateDropped');
  expect([drop.tick, game.arsenal.crates.length]).toEqual([CRATES.first, 1]);
  play(game, 22);
  expect(game.arsenal.crates).toEqual([]);
});

test('Classic never has weapons, and Endless has none by default', () => {
  for (const setup of [{ ...SETUP, arsenal: true }, ENDLESS, { ...ENDLESS, arsenal: false }]) {
    const game = createGame(setup);
    expect(play(game, 7, PULL).filter(({ type }) => /^(crate|weapon)/.test(type))).toEqual([]);
    expect(summarise(game)).not.toHaveProperty('weapons');
  }
});

test('a crate swaps the weapon, which lasts into the next stage and is lost with a life', () => {
  const { game, player } = armedArena('bit_pistol', '11 11');
  game.arsenal.crates.push({ id: game.nextId++, weapon: 'usb_launcher', x: player.x, y: player.y, life: 100 });
  tap(game);
  const carried = [{ weapon: 'usb_launcher', state: 'idle', ammo: 3 }];
  expect([summarise(game).weapons, summarise(nextStage(game)).weapons]).toEqual([carried, carried]);
  hit(game, player);
  expect(summarise(game).weapons).toEqual([null]);
});

test("light hits add up on an enemy's armour", () => {
  const { game } = armedArena('packet_machine_gun', '11..aa 11..aa');
  expect(ofType(play(game, 0.5, PULL), 'enemyDestroyed')).toEqual([]);
  expect(ofType(play(game, 0.7, PULL), 'enemyDestroyed')).toHaveLength(1);
});

test('the skilled bot takes a crate', () => {
  const game = playOut(createGame({ ...ENDLESS, arsenal: true, seed: '1' }), 'skilled', 120 * 40);
  expect(summarise(game).weapons[0]).not.toBeNull();
});
