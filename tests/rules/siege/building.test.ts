import { describe, expect, test } from 'vitest';
import { giveOrder } from '../../../src/sim/siege/orders';
import { bricksIn, plotAt } from '../../../src/sim/siege/plots';
import { addRaider } from '../../../src/sim/siege/raiders';
import { summariseSiege } from '../../../src/sim/siege/summary';
import { wayFrom, waysOf, waysWithout } from '../../../src/sim/siege/ways';
import { FIRE, go, ofType } from '../arena';
import { dummy, NEVER, plot, raider, run, tower, until, yard } from './yard';

const build = (siege, column, row) => giveOrder(siege, { type: 'build', kind: 'cannon', plot: plot(column, row) });
const sell = (siege, column, row) => giveOrder(siege, { type: 'sell', plot: plot(column, row) });
const route = (siege) => wayFrom(waysOf(siege, 'light'), plotAt(siege.stage.gates[0]));

describe('a tower is refused, with the reason, and nothing changes', () => {
  const PLAN = `
    G.....E
    ..S.SS.
    WIS.SS.
    F.S.SS.
    12S....`;
  test.each([
    ['on water', [], [0, 2], 'terrain'],
    ['on ice', [], [1, 2], 'terrain'],
    ['in bushes', [], [0, 3], 'terrain'],
    ['on a gate', [], [0, 0], 'reserved'],
    ['on a start', [], [1, 4], 'reserved'],
    ['on the beacon', [], [6, 0], 'reserved'],
    ['on a tower', [[4, 0]], [4, 0], 'taken'],
    ['across the only way', [], [2, 0], 'sealsGate'],
    ['across the last of two ways', [[4, 0]], [3, 2], 'sealsGate'],
    ['where it shuts the starts in', [], [1, 1], 'trapsTank'],
    ['off the field', [], [0, 13], 'terrain'],
  ])('%s', (_, standing, [column, row], reason) => {
    const siege = yard(PLAN);
    for (const place of standing) tower(siege, 'cannon', ...place);
    const before = summariseSiege(siege).hash;
    expect([build(siege, column, row), summariseSiege(siege).hash]).toEqual([reason, before]);
  });

  test('with too little scrap', () => {
    const siege = Object.assign(yard(), { scrap: 39 });
    expect(build(siege, 3, 3)).toBe('scrap');
    siege.scrap++;
    expect([build(siege, 3, 3), siege.scrap]).toEqual([null, 0]);
  });

  test('on a tank of either side', () => {
    const siege = yard();
    raider(siege, 'scrapper', 4, 1);
    Object.assign(siege.players[0], { x: 8.5, y: 9 });
    expect([build(siege, 4, 1), build(siege, 3, 4), build(siege, 4, 4)]).toEqual(['occupied', 'occupied', 'occupied']);
  });

  test('where it shuts a raider in, or a keeper behind the beacon', () => {
    const siege = yard(PLAN);
    raider(siege, 'scrapper', 3, 3);
    tower(siege, 'cannon', 4, 4);
    expect(build(siege, 3, 1)).toBe('trapsTank');
    sell(siege, 4, 4);
    Object.assign(siege.players[0], { x: 13, y: 5 });
    expect(build(siege, 5, 4)).toBe('trapsTank');
  });
});

describe('the way', () => {
  test('bends round a tower, as the preview said, and straightens when it is sold', () => {
    const siege = yard();
    const preview = wayFrom(waysWithout(siege, 'light', plot(5, 1)), plot(0, 1));
    tower(siege, 'cannon', 5, 1);
    expect(route(siege)).toEqual(preview);
    expect(preview).toHaveLength(15);
    sell(siege, 5, 1);
    expect(route(siege)).toHaveLength(13);
  });

  const WALLED = `
    G.B.E
    1.S..
    2.S..
    ..S..
    .....`;

  test('goes through brick when that is shorter, and the raider shoots it away', () => {
    const siege = yard(WALLED);
    siege.players[0].status = 'out';
    raider(siege, 'scrapper', 0, 0);
    const happened = run(siege, 10);
    expect([ofType(happened, 'wallBroken').length, bricksIn(siege.field, plot(2, 0)), siege.health]).toEqual([
      4, 0, 19,
    ]);
  });

  test('goes round brick when that is shorter', () => {
    expect(route(yard('G.B.E 1.... 2....'))).not.toContain(plot(2, 0));
  });

  test('goes round a wall with a tower on it, which no shell can break', () => {
    const siege = yard(WALLED);
    expect(tower(siege, 'cannon', 2, 0).raised).toBe(true);
    expect(route(siege)).toContain(plot(2, 4));
    Object.assign(siege.players[0], { x: 3, y: 1, facing: 'east' });
    run(siege, 3, FIRE);
    expect(bricksIn(siege.field, plot(2, 0))).toBe(16);
    sell(siege, 2, 0);
    run(siege, 3, FIRE);
    expect(bricksIn(siege.field, plot(2, 0))).toBe(0);
  });
});

test('a tower on the ground stops a tank, but not its shells', () => {
  const siege = yard();
  tower(siege, 'cannon', 8, 7).reload = NEVER;
  const target = dummy(siege, 11, 15);
  run(siege, 2, { ...go('west'), fire: true });
  expect(siege.players[0].x).toBeCloseTo(18.72);
  expect(target.health).toBeLessThan(target.fullHealth);
});

test('selling returns all for a tower that has never fired, and 70% otherwise', () => {
  const siege = Object.assign(yard(), { scrap: 100 });
  tower(siege, 'cannon', 3, 2, 2);
  sell(siege, 3, 2);
  expect(siege.scrap).toBe(100);
  tower(siege, 'cannon', 3, 2);
  dummy(siege, 7, 3);
  run(siege, 1);
  expect([sell(siege, 3, 2), sell(siege, 3, 2), siege.scrap]).toEqual([null, 'noTower', 88]);
});

describe('nothing stalls a wave', () => {
  test('not a tank parked in a corridor, which is rammed and shoved', () => {
    const siege = yard('G..1..E SSS2SSS');
    const scrapper = raider(siege, 'scrapper', 0, 0, { reload: NEVER });
    const happened = run(siege, 5.4);
    expect([scrapper.health, siege.health]).toEqual([0, 19]);
    expect(ofType(happened, 'rammed').length).toBeGreaterThan(0);
    expect(siege.players[0].x).toBeGreaterThan(7.5);
    expect(siege.crews[0].armour).toBeLessThan(1);
  });

  test('not a slow raider, which a fast one overtakes', () => {
    const siege = yard('G........E 12');
    const [anvil, skitter] = [raider(siege, 'anvil', 2, 0), raider(siege, 'skitter', 0, 0)];
    run(siege, 3);
    expect(skitter.x).toBeGreaterThan(anvil.x);
  });

  test('not selling and rebuilding, which a raider stands for only once', () => {
    const siege = yard(`
      1....G....2
      .SSSSSSSSS.
      .SSSSSSSSS.
      .....E.....`);
    siege.players[0].status = 'out';
    const scrapper = raider(siege, 'scrapper', 5, 0);
    let turns = 0;
    const seconds = until(siege, () => {
      const side = scrapper.x < 6 ? 0 : scrapper.x > 16 ? 10 : null;
      if (side !== null && !siege.towers.some((standing) => plotAt(standing) === plot(side, 2))) {
        sell(siege, 10 - side, 2);
        if (!build(siege, side, 2)) turns++;
        for (const standing of siege.towers) standing.reload = NEVER;
      }
      return siege.health < 20;
    });
    expect([turns, scrapper.climbing]).toEqual([3, true]);
    expect(seconds).toBeLessThan(30);
  });

  test.each(['scrapper', 'juggernaut'])(
    'not a wall that is mended, by a tower built and sold, in front of a %s',
    (kind) => {
      const siege = yard(`
      G..BB..E
      .SSSSSS.
      .SSSSSS.
      .SSSSSS.
      .SSSSSS.
      .SSSSSS.
      .SSSSSS.
      1......2`);
      const stalled = raider(siege, kind, 0, 0);
      const seconds = until(siege, () => {
        for (const column of [3, 4])
          if (bricksIn(siege.field, plot(column, 0)) < 16 && !build(siege, column, 0)) sell(siege, column, 0);
        return siege.health < 20;
      });
      expect([stalled.climbing, bricksIn(siege.field, plot(3, 0))]).toEqual([true, 16]);
      expect(seconds).toBeLessThan(30);
    },
  );
});

test('a crowd spreads wider in the open than in a corridor, and keeps off the walls', () => {
  const width = (drawing) => {
    const siege = yard(drawing);
    const crowd = Array.from({ length: 30 }, () => addRaider(siege, 'scrapper', siege.stage.gates[0], 1));
    run(siege, 5);
    return Math.max(...crowd.map(({ y }) => Math.abs(y - 3)));
  };
  expect(width('SSSSSSSSSSSSS G...........E 12')).toBeLessThanOrEqual(1 - 0.58);
  expect(width()).toBeGreaterThan(0.7);
});
