import { describe, expect, test } from 'vitest';
import { TOWERS } from '../../../src/content/siege/towers';
import { speedOf } from '../../../src/sim/siege/march';
import { giveOrder } from '../../../src/sim/siege/orders';
import { ofType } from '../arena';
import { dummy, hold, lost, NEVER, plot, raider, run, tower, until, volley, yard } from './yard';

const damage = (kind) => TOWERS[kind].level1.damage;

/** A tower at (7, 5) in tiles, and a dummy at each place. The first is the nearest to the beacon. */
function stand(kind, places, hand = {}) {
  const siege = yard();
  const shooter = tower(siege, kind, 3, 2);
  hold(siege, hand);
  const targets = places.map(([x, y, type, more], index) => dummy(siege, x, y, type, { remaining: index, ...more }));
  return { siege, shooter, targets };
}

function losses(...how) {
  const { siege, shooter, targets } = stand(...how);
  volley(siege, shooter);
  return targets.map(lost);
}

test('a cannon hits one raider, and nothing beyond its range', () => {
  expect(
    losses('cannon', [
      [7, 3],
      [7.2, 3],
    ]),
  ).toEqual([10, 0]);
  expect(losses('cannon', [[11.6, 5]])).toEqual([0]);
});

test("a mortar's bomb hits all within its splash", () => {
  expect(
    losses('mortar', [
      [7, 3],
      [8.7, 3],
      [8.9, 3],
    ]),
  ).toEqual([damage('mortar'), damage('mortar'), 0]);
  expect(
    losses(
      'mortar',
      [
        [7, 3],
        [8.9, 3],
      ],
      { 'black-powder': 1 },
    ),
  ).toEqual([damage('mortar'), damage('mortar')]);
});

test('a mortar leads a fast raider', () => {
  const siege = yard();
  const skitter = raider(siege, 'skitter', 2, 1, { health: 100, fullHealth: 100 });
  volley(siege, tower(siege, 'mortar', 3, 2));
  expect(lost(skitter)).toBe(damage('mortar'));
});

describe.each([
  [{}, 0.35, 1.5],
  [{ 'bitter-cold': 2 }, 0.47, 1.5],
  [{ hoarfrost: 1 }, 0.35, 2.1],
])('frost with %j', (hand, power, seconds) => {
  test('slows all in range, for a while', () => {
    const { siege, shooter, targets } = stand(
      'frost',
      [
        [7, 3],
        [5, 5],
        [11, 5],
      ],
      hand,
    );
    volley(siege, shooter);
    expect(targets.map(speedOf)).toEqual([2 * (1 - power), 2 * (1 - power), 2].map((speed) => expect.closeTo(speed)));
    expect(until(siege, () => speedOf(targets[0]) === 2)).toBeCloseTo(seconds, 1);
  });
});

test.each([
  ['flame', {}, 8 * 3],
  ['flame', { 'white-heat': 1 }, 32 * 3],
  ['flame', { 'pitch-and-tar': 1 }, 8 * 4.5],
  ['dart', {}, 5 * 3],
  ['dart', { 'bilge-water': 1 }, 21 * 3],
  ['dart', { 'slow-rot': 1 }, 5 * 4.5],
])('after a hit by %s with %j a raider loses %d more, which the tower earns', (kind, hand, more) => {
  const { siege, shooter, targets } = stand(kind, [[7, 3]], hand);
  volley(siege, shooter);
  const atOnce = lost(targets[0]);
  run(siege, 10);
  expect(lost(targets[0]) - atOnce).toBeCloseTo(more);
  expect(shooter.dealt).toBeCloseTo(lost(targets[0]));
});

test('a jet burns all along its line, and none beside or behind it', () => {
  expect(
    losses('flame', [
      [7, 3],
      [7.3, 2],
      [9, 4],
      [7, 7],
    ]),
  ).toEqual([3, 3, 0, 0]);
});

test.each([
  [{}, 1.25],
  [{ verdigris: 2 }, 1.35],
])('poison with %j makes other hits count %d times', (hand, factor) => {
  const { siege, shooter, targets } = stand('dart', [[7, 3]], hand);
  volley(siege, shooter);
  const before = lost(targets[0]);
  targets[0].poison.strength = 0;
  volley(siege, tower(siege, 'sniper', 5, 2));
  expect(lost(targets[0]) - before).toBeCloseTo(damage('sniper') * factor);
});

test("poison adds nothing to a dart's own hits", () => {
  const { siege, shooter, targets } = stand('dart', [[7, 3, 'scrapper', { weakness: 0.25 }]]);
  run(siege, 0.1);
  Object.assign(targets[0].poison, { ticks: 999, strength: 0 });
  until(siege, () => shooter.dealt > 0);
  expect(lost(targets[0])).toBe(damage('dart'));
});

describe('a disc', () => {
  const row = (third) => [7, 9, 11, 13, 15, 17].map((x, index) => [x, 3, index === 2 ? third : 'scrapper']);

  test('bounces three times, to a new raider each time, and once more for each card', () => {
    expect(losses('ricochet', row())).toEqual([10, 10, 10, 10, 0, 0]);
    expect(losses('ricochet', row(), { 'whetted-rims': 1 })).toEqual([10, 10, 10, 10, 10, 0]);
    expect(
      losses('ricochet', [
        [7, 3],
        [8, 3],
      ]),
    ).toEqual([10, 10]);
  });

  test.each(['lodestone', 'juggernaut'])('damages a %s, and stops there', (kind) => {
    expect(losses('ricochet', row(kind))).toEqual([10, 10, 10, 0, 0, 0]);
  });
});

describe('a tesla', () => {
  const crowd = (count) => Array.from({ length: count }, (_, index) => [5.5 + index / 2, 3]);

  test.each([
    [1, {}, 1, 0],
    [2, {}, 2, 0],
    [5, {}, 3, 0],
    [5, { 'chain-lightning': 1 }, 4, 0],
    [5, { superconductor: 1 }, 3, 0.25],
    [7, { 'chain-lightning': 2, superconductor: 4 }, 5, 1],
  ])('among %d raiders with %j hits %d, at an efficiency of %d, and draws a bolt to each', (count, hand, n, e) => {
    const { siege, shooter, targets } = stand('tesla', crowd(count), hand);
    const [shot] = ofType(volley(siege, shooter), 'towerFired');
    const each = (damage('tesla') * (1 + e * (n - 1))) / n;
    expect(targets.map(lost)).toEqual(targets.map((_, index) => expect.closeTo(index < n ? each : 0)));
    expect(shot.targets).toEqual(targets.filter(lost).map(({ x, y }) => ({ x, y })));
  });
});

test.each([
  ['scrapper', 0.11, {}, true],
  ['scrapper', 0.13, {}, false],
  ['scrapper', 0.13, { 'weak-seam': 1 }, true],
  ['douser', 0.01, {}, false],
])('a sniper that leaves a %s at %d of its health, with %j, executes it: %s', (kind, share, hand, executes) => {
  const { siege, shooter } = stand('sniper', [[7, 3, kind, { health: 10_000 * share + damage('sniper') }]], hand);
  volley(siege, shooter);
  expect([siege.raiders.length === 0, shooter.kills]).toEqual([executes, Number(executes)]);
});

describe('a signal mast', () => {
  function cannonBeside(masts, hand = {}) {
    const { siege, shooter } = stand('cannon', [[7, 3]], hand);
    for (const [column, row] of masts) tower(siege, 'beacon', column, row).reload = NEVER;
    const shots = ofType(run(siege, 40), 'towerFired').length;
    shooter.reload = NEVER;
    run(siege, 1);
    return [Math.round((10 * shooter.dealt) / shots) / 10, shots];
  }

  test('raises the damage and the rate of towers in range, and two do no more than one', () => {
    expect(cannonBeside([[5, 2]])).toEqual([10, 51]);
    expect(cannonBeside([[4, 2]])).toEqual([13, 58]);
    expect(
      cannonBeside([
        [4, 2],
        [2, 2],
      ]),
    ).toEqual([13, 58]);
  });

  test('its cards raise each', () => {
    expect(cannonBeside([[4, 2]], { 'burning-glass': 1 })).toEqual([13.7, 58]);
    expect(cannonBeside([[4, 2]], { 'quick-shutter': 1 })).toEqual([13, 61]);
  });

  test('has a weak pulse, which its own aura leaves alone', () => {
    expect(
      losses('beacon', [
        [7, 3],
        [9, 5],
      ]),
    ).toEqual([2, 2]);
  });
});

test.each([
  ['first', 0],
  ['last', 3],
  ['strongest', 1],
  ['nearest', 2],
])('targeting the %s', (targeting, chosen) => {
  const { siege, shooter, targets } = stand('cannon', [
    [10, 3],
    [9, 3, 'scrapper', { health: 2e4, fullHealth: 2e4 }],
    [7, 3],
    [4, 3],
  ]);
  giveOrder(siege, { type: 'target', plot: plot(3, 2), targeting });
  volley(siege, shooter);
  expect(targets.findIndex(lost)).toBe(chosen);
});

test('"first" is the raider with the shortest way left, not the nearest to the beacon', () => {
  const siege = yard(`
    G...1
    SSSS.
    E....
    SSSS2`);
  const [behind, ahead] = [raider(siege, 'anvil', 0, 0), raider(siege, 'anvil', 3, 0)];
  volley(siege, tower(siege, 'sniper', 1, 1));
  expect([lost(behind), lost(ahead)]).toEqual([0, damage('sniper')]);
});

test('a shot in the air lands though its tower is sold, and nobody earns more than a raider had', () => {
  const { siege, shooter, targets } = stand('cannon', [[7, 3, 'scrapper', { health: 14 }]]);
  volley(siege, shooter);
  shooter.reload = 0;
  run(siege, 0);
  giveOrder(siege, { type: 'sell', plot: plot(3, 2) });
  run(siege, 1);
  expect([targets[0].health, siege.kills, siege.dealt]).toEqual([0, 1, { cannon: 10 }]);
});
