import { describe, expect, test } from 'vitest';
import { BOSS_KINDS, TROOP_KINDS } from '../../../src/content/siege/names';
import { ABILITIES, RAIDERS } from '../../../src/content/siege/raiders';
import { speedOf } from '../../../src/sim/siege/march';
import { addRaider } from '../../../src/sim/siege/raiders';
import { FIRE, go, ofType } from '../arena';
import { dummy, lost, NEVER, raider, run, tower, until, volley, yard } from './yard';

test.each(TROOP_KINDS)('a %s drives to the beacon at its speed, takes its toll and pays nothing', (kind) => {
  const siege = Object.assign(yard(), { scrap: 0 });
  raider(siege, kind, 0, 1);
  expect(until(siege, () => siege.raiders.length === 0)).toBeCloseTo(22.5 / RAIDERS[kind].speed, 0);
  expect([siege.health, siege.scrap, siege.raiders]).toEqual([20 - RAIDERS[kind].harm, 0, []]);
});

test('the run is lost when the beacon has nothing left', () => {
  const siege = Object.assign(yard(), { health: 2 });
  raider(siege, 'ferry', 11, 1);
  expect(ofType(run(siege, 2), 'lost')).toHaveLength(1);
  expect([siege.phase, siege.health, siege.beacon.lamps]).toEqual(['lost', 0, 0]);
});

test('plate stops much of all but steel', () => {
  const hitBy = (kind) => {
    const siege = yard();
    const anvil = dummy(siege, 7, 3, 'anvil');
    volley(siege, tower(siege, kind, 3, 2));
    return lost(anvil);
  };
  expect([hitBy('cannon'), hitBy('mortar')]).toEqual([10, 8]);
});

test('a shield soaks up eight hits however hard, but not poison', () => {
  const siege = yard();
  const parasol = dummy(siege, 7, 3, 'parasol');
  const sniper = tower(siege, 'sniper', 3, 2, 100);
  until(siege, () => parasol.shield === 1);
  sniper.reload = NEVER;
  expect(lost(parasol)).toBe(0);
  volley(siege, tower(siege, 'dart', 4, 2));
  run(siege, 4);
  expect([parasol.shield, lost(parasol)]).toEqual([0, 15]);
});

test('a shield takes more hits in later waves', () => {
  expect([1, 21].map((wave) => addRaider(yard(), 'parasol', { x: 1, y: 3 }, wave).shield)).toEqual([8, 23]);
});

test('a tinker mends its neighbours, but no tinker, nor what burns or is far away', () => {
  const siege = yard();
  const hurt = (kind, column, more) => raider(siege, kind, column, 1, { health: 10, fullHealth: 100, ...more });
  const all = [
    hurt('tinker', 4),
    hurt('scrapper', 4),
    hurt('scrapper', 4, { burn: { ticks: 999, strength: 0, by: -1 } }),
    hurt('scrapper', 0),
  ];
  run(siege, 1.5);
  expect(all.map(({ health }) => health)).toEqual([10, 18, 10, 10]);
});

test('a ferry splits into five mites, which its wave waits for', () => {
  const siege = yard();
  siege.running.push({ number: 1, queue: [], wait: 0, alive: 0 });
  dummy(siege, 7, 3, 'ferry', { health: 1 });
  volley(siege, tower(siege, 'cannon', 3, 2));
  expect([siege.raiders.map(({ kind }) => kind), siege.running[0].alive]).toEqual([Array(5).fill('mite'), 5]);
});

describe('raiders and the tank', () => {
  test('one shoots at a tank in a clear line, but not through steel or into bushes', () => {
    const shots = (cover, row) => {
      const siege = yard(`G.....E .${cover}.SSSS .F.SSSS 1.2`);
      Object.assign(siege.players[0], { x: 3, y: 2 * row + 1 });
      raider(siege, 'lancer', 0, 0, { reload: 0 });
      return [ofType(run(siege, 3), 'raiderFired').length, siege.crews[0].armour < 1];
    };
    expect([shots('.', 3), shots('S', 3), shots('.', 2)]).toEqual([
      [1, true],
      [0, false],
      [0, false],
    ]);
  });

  test('a destroyed tank returns after four seconds, whole, however often', () => {
    const siege = yard();
    for (let deaths = 0; deaths < 5; deaths++) {
      Object.assign(siege.players[0], { x: 7, y: 3 }).effects.umbrella = 0;
      siege.crews[0].armour = 0.01;
      raider(siege, 'mite', 3, 1);
      run(siege, 0);
      expect(until(siege, () => siege.players[0].status === 'active')).toBeCloseTo(4);
      expect([siege.crews[0].armour, siege.players[0].x, siege.phase]).toEqual([1, 21, 'opening']);
    }
  });

  test('its shells hurt neither the beacon nor a partner', () => {
    const siege = yard('G1.2..E .......', { players: 2 });
    siege.players[0].facing = 'east';
    expect(ofType(run(siege, 3, FIRE), 'ricochet').length).toBeGreaterThan(3);
    expect([siege.health, siege.crews[1].armour, siege.players[1].stun]).toEqual([20, 1, 0]);
  });

  test('in co-op each drives and earns its own', () => {
    const siege = yard(undefined, { players: 2 });
    dummy(siege, 25, 8);
    run(siege, 0.4, go('west'), { ...go('north'), fire: true });
    expect(siege.players[0].x).toBeLessThan(20);
    expect(siege.crews.map(({ dealt }) => dealt > 0)).toEqual([false, true]);
  });
});

describe('bosses', () => {
  function warned(kind) {
    const siege = yard();
    const boss = raider(siege, kind, 3, 1, { rest: 1, health: 1e6, fullHealth: 1e6, reload: NEVER });
    return { siege, boss, strike: () => run(siege, ABILITIES[kind].warning / 120 + 0.01) };
  }

  test.each(BOSS_KINDS)('a %s is announced, and stands over its warning before it strikes', (kind) => {
    const { siege, boss } = warned(kind);
    expect(ofType(siege.news, 'bossArrived')).toHaveLength(1);
    const happened = run(siege, ABILITIES[kind].warning / 120);
    expect([ofType(happened, 'bossWarned').length, ofType(happened, 'bossStruck').length, boss.x]).toEqual([1, 0, 7]);
    expect(ofType(run(siege, 0), 'bossStruck')).toHaveLength(1);
  });

  test('a juggernaut charges, and frost does nothing then', () => {
    const { siege, boss, strike } = warned('juggernaut');
    tower(siege, 'frost', 3, 2);
    strike();
    expect(speedOf(boss)).toBeCloseTo(3.3);
  });

  test("a hatchery's mites earn nothing", () => {
    const { siege, strike } = warned('hatchery');
    strike();
    tower(siege, 'frost', 4, 2, 100);
    const { scrap } = siege;
    run(siege, 0);
    expect([siege.kills, siege.scrap, siege.commander.experience]).toEqual([5, scrap, 0]);
  });

  test('a douser puts out the towers round it for four seconds', () => {
    const { siege, strike } = warned('douser');
    const [near, far] = [tower(siege, 'sniper', 3, 2), tower(siege, 'sniper', 5, 2)];
    strike();
    const shooters = (seconds) =>
      [...new Set(ofType(run(siege, seconds), 'towerFired').map((shot) => shot.tower))].sort();
    expect([shooters(3.9), shooters(3)]).toEqual([[far.id], [near.id, far.id]]);
  });

  test('a bombard hits a tank that stays on the mark, and misses one that drives off', () => {
    const armour = (command) => {
      const { siege } = warned('bombard');
      run(siege, 2, command);
      return siege.crews[0].armour;
    };
    expect([armour(go(null)) < 0.6, armour(go('west'))]).toEqual([true, 1]);
  });

  test('one that is destroyed in its warning never strikes', () => {
    const { siege, boss, strike } = warned('bombard');
    run(siege, 0.5);
    boss.health = 0;
    expect([ofType(strike(), 'bossStruck'), siege.omens]).toEqual([[], []]);
  });
});
