import { expect, test } from 'vitest';
import { SUPPLY_KINDS } from '../../../src/content/supplies';
import { plotAt } from '../../../src/sim/siege/plots';
import { hurtTank } from '../../../src/sim/siege/tanks';
import { FIRE, go, ofType, range } from '../arena';
import { dummy, lost, raider, run, tower, volley, yard } from './yard';

function lay(siege, kind, { x, y } = siege.players[0]) {
  siege.supplies.push({ id: siege.nextId++, kind, x, y, life: 999 });
  run(siege, 0);
  return siege;
}

test('kills drop supplies, all ten kinds in turn, on ground that the tank can reach', () => {
  const siege = yard('G.1.E.. ..2.S..');
  const drops = range(1, 10).flatMap(() => {
    Object.assign(siege, { nextSupply: 0, supplies: [] });
    return ofType(run(siege, 0), 'supplyDropped');
  });
  expect(drops.map(({ kind }) => kind).sort()).toEqual(SUPPLY_KINDS.toSorted());
  expect(drops.filter(({ at }) => at.x > 8)).toEqual([]);

  const fought = Object.assign(yard(), { nextSupply: 3 });
  dummy(fought, 7, 3, 'scrapper', { health: 1 });
  expect(ofType(volley(fought, tower(fought, 'cannon', 3, 2)), 'supplyDropped')).toHaveLength(1);
});

test('one that is built on falls again elsewhere', () => {
  const siege = lay(yard(), 'cog', { x: 7, y: 7 });
  const built = tower(siege, 'cannon', 3, 3);
  run(siege, 0);
  expect(siege.supplies.map((supply) => plotAt(supply) === plotAt(built))).toEqual([false]);
});

test('a cog gives the nearest tower three levels, free', () => {
  const siege = yard();
  const towers = [tower(siege, 'cannon', 3, 3), tower(siege, 'cannon', 9, 5)];
  lay(siege, 'cog');
  expect(towers.map(({ level, spent }) => [level, spent])).toEqual([
    [1, 40],
    [4, 40],
  ]);
});

test('an umbrella shields the tank, and a repair kit mends it and lights the towers', () => {
  const siege = yard();
  const doused = Object.assign(tower(siege, 'cannon', 3, 3), { doused: 999 });
  hurtTank(siege, siege.players[0], 50);
  hurtTank(lay(siege, 'umbrella'), siege.players[0], 999);
  expect(siege.crews[0].armour).toBe(0.5);
  expect([lay(siege, 'repair').crews[0].armour, doused.doused]).toEqual([1, 0]);
});

test('a bell stops the raiders for nine seconds', () => {
  const siege = lay(yard(), 'bell');
  const scrapper = raider(siege, 'scrapper', 0, 1);
  run(siege, 8.9);
  expect(scrapper.x).toBe(1);
  run(siege, 0.6);
  expect(scrapper.x).toBeCloseTo(2, 1);
});

test('a girder wards the beacon, and a lifebuoy mends it as far as it is hurt', () => {
  const siege = lay(Object.assign(yard(), { health: 15 }), 'girder');
  raider(siege, 'anvil', 11, 1);
  run(siege, 2);
  expect([siege.raiders, siege.health, lay(siege, 'lifebuoy').health, lay(siege, 'lifebuoy').health]).toEqual([
    [],
    15,
    18,
    20,
  ]);
});

test('a flare hurts every raider, and a boss less', () => {
  const siege = yard();
  const targets = [dummy(siege, 1, 1, 'parasol'), dummy(siege, 9, 3, 'bombard')];
  lay(siege, 'flare');
  expect(targets.map(lost)).toEqual([3000, 1050]);
});

test('ammo doubles the fire rate', () => {
  expect([yard(), lay(yard(), 'ammo')].map((siege) => ofType(run(siege, 9, FIRE), 'fired').length)).toEqual([15, 30]);
});

test('a magnet doubles the scrap from kills, and takes supplies nearby', () => {
  const siege = lay(lay(yard(), 'magnet'), 'cog', { x: 17, y: 15 });
  dummy(siege, 7, 3, 'scrapper', { health: 1 });
  expect([ofType(volley(siege, tower(siege, 'cannon', 3, 2)), 'raiderDestroyed')[0].scrap, siege.supplies]).toEqual([
    6,
    [],
  ]);
});

test('a battery speeds the tank, and the towers near it', () => {
  const siege = lay(yard(), 'battery');
  const towers = [tower(siege, 'cannon', 10, 5), tower(siege, 'cannon', 10, 3)];
  dummy(siege, 19, 9);
  const shots = ofType(run(siege, 7.9), 'towerFired');
  expect(towers.map(({ id }) => shots.filter((shot) => shot.tower === id).length)).toEqual([15, 10]);
  run(siege, 1, go('west'));
  expect(siege.players[0].x).toBeCloseTo(21 - 6.3);
});
