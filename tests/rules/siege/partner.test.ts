import { expect, test } from 'vitest';
import { siegePartnerCommand } from '../../../src/bots/siege/partner';
import { plotAt } from '../../../src/sim/siege/plots';
import { stepSiege } from '../../../src/sim/siege/step';
import { Referee } from '../../../tools/balance/referee';
import { go, lay, ticks } from '../arena';
import { dummy, raider, yard } from './yard';

const STILL = { direction: null, fire: false };
const partnered = (drawing, weapon = 'bit_pistol') =>
  yard(drawing, { players: 2, partner: true, weapons: ['bit_pistol', weapon] });

function beside(siege, seconds, human = STILL, afterTick = () => {}) {
  const referee = new Referee(siege, stepSiege);
  for (let tick = 0; tick < ticks(seconds); tick++) {
    referee.step([human, siegePartnerCommand(siege)]);
    afterTick();
  }
  return referee.conduct;
}

test('the partner drives to a raider’s way and stops it with gun and weapon, and touches no scrap or card', () => {
  const siege = partnered();
  siege.commander.picks = 2;
  raider(siege, 'scrapper', 0, 1);
  let blows = 0;
  const { shots } = beside(siege, 15, STILL, () => {
    blows += siege.events.filter(({ type }) => type === 'weaponFired').length;
  });
  expect([shots > 0, blows > 0, siege.kills]).toEqual([true, true, 1]);
  expect(siege.scrap).toBeGreaterThanOrEqual(1e6);
  expect(siege).toMatchObject({ towers: [], wave: 0, commander: { picked: 0 } });
});

test.each(['bit_pistol', 'debug_hammer', 'formatter_9000'])('with a %s it spares a wall behind a raider', (weapon) => {
  const triggers = (behind) => {
    const siege = partnered(`G1E SSSS S2.${behind}`, weapon);
    dummy(siege, 5.2, 5);
    siege.players[1].facing = 'east';
    return siegePartnerCommand(siege);
  };
  expect(triggers('S')).toMatchObject({ fire: true, weapon: true });
  expect(triggers('B')).toMatchObject({ fire: false, weapon: weapon === 'bit_pistol' });
});

test('it digs out of a pocket, but not out of one that guards the beacon', () => {
  const pocket = partnered('G....1E ....... SBS S2S');
  expect(beside(pocket, 8).wall).toBe(4);
  expect(pocket.players[1].y).toBeLessThan(4);
  expect(beside(partnered('G....1 ....... SBSS S2.E'), 8).wall).toBe(0);
});

test('it never keeps a plot from the builder for long', () => {
  const siege = partnered();
  const stays = [];
  beside(siege, 30, STILL, () => {
    const plot = plotAt(siege.players[1]);
    if (stays.at(-1)?.plot === plot) stays.at(-1).ticks++;
    else stays.push({ plot, ticks: 1 });
  });
  expect(Math.max(...stays.map((stay) => stay.ticks)) / ticks(1)).toBeCloseTo(8, 0);
});

test('it makes way for the human, and leaves them their supply', () => {
  const siege = partnered('G...........E SSSSSS..SSSSS 12........... SSSSSS..SSSSS');
  lay(siege, 'repair', { x: 21, y: 5 });
  const { blocked } = beside(siege, 6, go('east'));
  expect(siege.players.map(({ collected }) => collected)).toEqual([1, 0]);
  expect(blocked).toBeLessThan(ticks(0.25));
});

test('it takes no post in a dead end, though the best view of the raiders is from there', () => {
  const siege = partnered('G.....E S.SS..S S.SS1.S S.SSSSS S2SSSSS');
  dummy(siege, 3, 1);
  beside(siege, 5);
  expect(siege.players[1].y).toBeLessThan(2);
});

test('it backs to the very end of a dead end that the human drives into', () => {
  const siege = partnered('G.....E SS1S..S SS2SSSS SS.SSSS');
  dummy(siege, 5, 1);
  beside(siege, 3, go('south'));
  expect(siege.players[1].y).toBeGreaterThan(6.5);
});

test('it turns off before the lane that ends at the human’s supply', () => {
  const siege = partnered('G...........E .SSSSSSSSSSSS .SSS.SSSSSSSS .1.2.......SS');
  lay(siege, 'repair', { x: 19, y: 7 });
  const { blocked } = beside(siege, 5, go('east'));
  expect(siege.players.map(({ collected }) => collected)).toEqual([1, 0]);
  expect(blocked).toBeLessThan(ticks(0.25));
});
