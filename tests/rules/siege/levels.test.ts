import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { TOWER_KINDS } from '../../../src/content/siege/names';
import { EFFECTS_SCHEMA, TOWERS_SCHEMA } from '../../../src/content/siege/tower-schema';
import { TOWER_EFFECTS, TOWERS } from '../../../src/content/siege/towers';
import { giveOrder } from '../../../src/sim/siege/orders';
import { affordableLevels, levelPrice } from '../../../src/sim/siege/prices';
import { towerLevelDef } from '../../../src/sim/siege/tower-def';
import { ofType, range } from '../arena';
import { dummy, plot, run, tower, yard } from './yard';

describe.each(TOWER_KINDS)('%s', (kind) => {
  const { level1, level100 } = TOWERS[kind];

  test('goes in a straight line from one block to the other, and gets better in all three', () => {
    expect(towerLevelDef(kind, 1)).toMatchObject(level1);
    expect(towerLevelDef(kind, 100)).toMatchObject(level100);
    for (const stat of ['damage', 'range', 'interval'])
      expect(towerLevelDef(kind, 34)[stat]).toBeCloseTo((2 * level1[stat] + level100[stat]) / 3, 6);
    expect([
      level100.damage > level1.damage,
      level100.range > level1.range,
      level100.interval < level1.interval,
    ]).toEqual([true, true, true]);
  });

  test('keeps all else at every level', () => {
    const { element, attack } = TOWERS[kind];
    for (const step of range(1, 100)) {
      const { damage, range: reach, interval, level, ...rest } = towerLevelDef(kind, step);
      expect(rest).toEqual({ id: kind, element, attack, ...TOWER_EFFECTS[kind] });
    }
  });

  test('fires at its interval, even where that is no whole number of ticks', () => {
    const siege = yard();
    tower(siege, kind, 3, 2, 37);
    dummy(siege, 7, 3, 'scrapper', { health: 1e9, fullHealth: 1e9 });
    const shots = ofType(run(siege, 30), 'towerFired');
    expect((shots.at(-1).tick - shots[0].tick) / 120 / (shots.length - 1)).toBeCloseTo(
      towerLevelDef(kind, 37).interval,
      2,
    );
  });
});

test('the schema refuses a fourth number in a level block, a missing one, and a level stat among the effects', () => {
  const withBlock = (level1) => ({ ...TOWERS, frost: { ...TOWERS.frost, level1 } });
  expect(v.is(TOWERS_SCHEMA, withBlock({ damage: 1, range: 1, interval: 1 }))).toBe(true);
  expect(v.is(TOWERS_SCHEMA, withBlock({ damage: 1, range: 1, interval: 1, slowPower: 0.5 }))).toBe(false);
  expect(v.is(TOWERS_SCHEMA, withBlock({ damage: 1, range: 1 }))).toBe(false);
  expect(v.is(EFFECTS_SCHEMA, { ...TOWER_EFFECTS, cannon: { damage: 5 } })).toBe(false);
});

describe('buying levels', () => {
  const level = (siege, levels) => giveOrder(siege, { type: 'level', plot: plot(3, 2), levels });

  test('ten at once cost what ten single ones do', () => {
    const [singly, together] = [yard(), yard()];
    for (const siege of [singly, together]) tower(siege, 'mortar', 3, 2);
    for (const _ of range(1, 10)) level(singly, 1);
    level(together, 10);
    expect([together.towers[0].level, together.scrap]).toEqual([11, singly.scrap]);
  });

  test('as many as can be afforded leave too little for one more', () => {
    const siege = yard();
    const built = tower(siege, 'cannon', 3, 2);
    siege.scrap = 500;
    expect(level(siege, affordableLevels(built, 500) + 1)).toBe('scrap');
    expect(level(siege, affordableLevels(built, 500))).toBe(null);
    expect(siege.scrap).toBeGreaterThanOrEqual(0);
    expect(siege.scrap).toBeLessThan(levelPrice(built, 1));
  });

  test('they stop at 100, and only those that are left are paid for', () => {
    const siege = yard();
    const built = tower(siege, 'cannon', 3, 2, 97);
    const [before, price] = [siege.scrap, levelPrice(built, 3)];
    level(siege, 10);
    expect([built.level, before - siege.scrap, level(siege, 1)]).toEqual([100, price, 'topLevel']);
  });

  test.each([0, -3, 1.5, Number.NaN])('%d levels are refused', (levels) => {
    const siege = yard();
    const built = tower(siege, 'cannon', 3, 2, 5);
    expect([level(siege, levels), built.level]).toEqual(['scrap', 5]);
  });
});
