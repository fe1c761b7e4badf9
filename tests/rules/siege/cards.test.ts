import { describe, expect, test } from 'vitest';
import { CARD_IDS, CARDS, KEEPER_CARDS, TOWER_CARDS } from '../../../src/content/siege/cards';
import { TOWER_KINDS } from '../../../src/content/siege/names';
import { RAIDERS } from '../../../src/content/siege/raiders';
import { TOWER_EFFECTS, TOWERS } from '../../../src/content/siege/towers';
import { TICKS_PER_SECOND } from '../../../src/content/time';
import { fullHealth } from '../../../src/sim/siege/beacon';
import { offerOf } from '../../../src/sim/siege/cards';
import { experienceNeeded, gainExperience } from '../../../src/sim/siege/commander';
import { giveOrder } from '../../../src/sim/siege/orders';
import { driveTanks, gunDamage, hurtTank } from '../../../src/sim/siege/tanks';
import { towerLevelDef } from '../../../src/sim/siege/tower-def';
import { changeOf } from '../../../src/ui/siege/text/figures';
import { FIRE, ofType, range } from '../arena';
import { dummy, hold, lost, run, tower, volley, yard } from './yard';

const pick = (siege, card) => giveOrder(siege, { type: 'pick', card });

function commanding(kinds, setup = {}) {
  const siege = yard(undefined, setup);
  for (const [column, kind] of kinds.entries()) tower(siege, kind, column, 4);
  siege.commander.picks = 1;
  return siege;
}

test.each(Object.entries(TOWER_CARDS))('%s grows its one effect in its element, up to its limit', (id, card) => {
  const changed = TOWER_KINDS.filter((kind) => {
    const [bare, full] = [towerLevelDef(kind, 50), towerLevelDef(kind, 50, { [id]: card.limit + 5 })];
    const serves = TOWERS[kind].element === card.element && card.effect in bare;
    expect(full).toEqual(
      serves ? { ...bare, [card.effect]: expect.closeTo(bare[card.effect] + card.limit * card.add) } : bare,
    );
    return serves;
  });
  expect(changed).not.toEqual([]);
});

test.each(CARD_IDS)('the face of %s shows a gain for each of its copies', (card) => {
  const siege = yard();
  const idle = range(1, CARDS[card].limit).filter((copy) => {
    hold(siege, { [card]: copy - 1 });
    const { from, to } = changeOf(card, siege);
    return from === to;
  });
  expect(idle).toEqual([]);
});

test('every effect has a card, and electricity has two, both for gold', () => {
  const cards = Object.entries(TOWER_CARDS);
  expect(new Set(cards.map(([, { effect }]) => effect))).toEqual(
    new Set(Object.values(TOWER_EFFECTS).flatMap(Object.keys)),
  );
  expect(cards.filter(([, { element }]) => element === 'electricity').map(([id, { gold }]) => [id, gold > 0])).toEqual([
    ['chain-lightning', true],
    ['superconductor', true],
  ]);
  expect(towerLevelDef('tesla', 1, { superconductor: 99 }).splitEfficiency).toBe(1);
});

test('kills raise the commander, and each level banks a pick that waits', () => {
  const siege = yard();
  expect(offerOf(siege)).toEqual([]);
  siege.commander.experience = experienceNeeded(1) - 1;
  dummy(siege, 7, 3, 'scrapper', { health: 1 });
  expect(ofType(volley(siege, tower(siege, 'cannon', 3, 2)), 'promoted')).toHaveLength(1);
  gainExperience(siege, experienceNeeded(2));
  const offer = offerOf(siege);
  run(siege, 30);
  expect([siege.commander.level, siege.commander.picks, offerOf(siege)]).toEqual([3, 2, offer]);
  expect([pick(siege, 'superconductor'), pick(siege, offer[1]), siege.commander.picks]).toEqual([
    'notOffered',
    null,
    1,
  ]);
  expect(siege.commander.hand).toEqual({ [offer[1]]: 1 });
});

describe('an offer', () => {
  const seen = (kinds, unlocked) =>
    new Set(range(1, 60).flatMap((seed) => offerOf(commanding(kinds, { seed: String(seed), unlocked }))));

  test('has only what is unlocked and useful, filled up with cards for the tank and the beacon', () => {
    expect(seen(['cannon', 'tesla'], [])).toEqual(new Set(Object.keys(KEEPER_CARDS)));
    expect(seen(['tesla'], ['superconductor', 'weak-seam'])).toEqual(
      new Set(['superconductor', ...Object.keys(KEEPER_CARDS)]),
    );
    expect(seen(TOWER_KINDS, CARD_IDS)).toEqual(new Set(Object.keys(TOWER_CARDS)));
  });

  test('follows from the seed, whatever happens on the field', () => {
    const [calm, busy] = [commanding(TOWER_KINDS), commanding(TOWER_KINDS)];
    giveOrder(busy, { type: 'call' });
    run(busy, 5, FIRE);
    expect(offerOf(busy)).toEqual(offerOf(calm));
  });

  test('has three different cards at each of the 99 picks, and none past its limit', () => {
    const siege = Object.assign(yard(), { unlocked: CARD_IDS });
    tower(siege, 'frost', 3, 3);
    gainExperience(siege, 1e9);
    expect([siege.commander.level, siege.commander.picks]).toEqual([100, 99]);
    while (siege.commander.picks > 0) {
      expect(new Set(offerOf(siege)).size).toBe(3);
      pick(siege, offerOf(siege).sort()[0]);
    }
    expect(CARD_IDS.filter((id) => siege.commander.hand[id] > CARDS[id].limit)).toEqual([]);
  });
});

describe("the tank's and the beacon's cards", () => {
  /** What a raider ahead of the tank and one beside that lose in ten seconds of fire. */
  function barrage(hand, level = 1, apart = 1.2) {
    const siege = yard();
    hold(siege, hand);
    siege.commander.level = level;
    siege.players[0].facing = 'north';
    const targets = [dummy(siege, 21, 12), dummy(siege, 21 + apart, 12)];
    const shots = ofType(run(siege, 10, FIRE), 'fired').length;
    run(siege, 1);
    return { shots, each: targets.map((target) => Math.round((10 * lost(target)) / shots) / 10) };
  }

  test('heavy shot, the quick loader and grapeshot each change one thing, and a level changes the damage', () => {
    expect(barrage({})).toEqual({ shots: 17, each: [3.6, 0] });
    expect(barrage({ 'heavy-shot': 10 })).toEqual({ shots: 17, each: [5.3, 0] });
    expect(barrage({ 'quick-loader': 10 })).toEqual({ shots: 23, each: [3.6, 0] });
    expect(barrage({ grapeshot: 3 })).toEqual({ shots: 17, each: [3.6, 1.4] });
    expect(barrage({}, 11).each[0]).toBeGreaterThan(50);
  });

  test("the first copy of a gun's card is felt at once", () => {
    const { speed, gap } = RAIDERS.scrapper;
    const column = (speed * gap) / TICKS_PER_SECOND;
    expect(barrage({ 'heavy-shot': 1 })).toEqual({ shots: 17, each: [4.3, 0] });
    expect(barrage({ 'quick-loader': 1 })).toEqual({ shots: 20, each: [3.6, 0] });
    expect(barrage({}, 1, column).each).toEqual([3.6, 0]);
    expect(barrage({ grapeshot: 1 }, 1, column).each).toEqual([3.6, 1.4]);
  });

  test('every copy of the quick loader shortens the time between two shots', () => {
    const reloads = range(0, CARDS['quick-loader'].limit).map((copies) => {
      const siege = yard();
      hold(siege, { 'quick-loader': copies });
      driveTanks(siege, [FIRE]);
      return siege.players[0].reload;
    });
    expect(reloads).toEqual([...new Set(reloads)].sort((a, b) => b - a));
    expect(reloads.at(-1)).toBeGreaterThan(0);
  });

  test('ironclad and the level add armour', () => {
    const share = (hand, level) => {
      const siege = yard();
      hold(siege, hand);
      siege.commander.level = level;
      hurtTank(siege, siege.players[0], gunDamage(siege, 1));
      return 1 - siege.crews[0].armour;
    };
    expect([share({}, 1), share({ ironclad: 4 }, 1), share({}, 11)]).toEqual(
      [0.07, 0.035, 0.025].map((value) => expect.closeTo(value, 4)),
    );
  });

  test('storm glass adds hit points at once', () => {
    const siege = range(1, 20)
      .map((seed) => commanding([], { seed: String(seed) }))
      .find((one) => offerOf(one).includes('storm-glass'));
    siege.health = 10;
    pick(siege, 'storm-glass');
    expect([siege.health, fullHealth(siege)]).toEqual([12, 22]);
  });

  test('lamp oil mends the beacon at every fifth wave', () => {
    const healthAfter = (number) => {
      const siege = Object.assign(yard(), {
        health: 10,
        wave: number,
        running: [{ number, queue: [], wait: 0, alive: 0 }],
      });
      hold(siege, { 'lamp-oil': 3 });
      run(siege, 0);
      return siege.health;
    };
    expect([4, 5, 6, 10].map(healthAfter)).toEqual([10, 13, 10, 13]);
  });
});
