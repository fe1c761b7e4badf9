import { describe, expect, test } from 'vitest';
import { createSiege } from '../../../src/sim/siege/create';
import { rangeOf } from '../../../src/sim/siege/fittings';
import { hooksOf } from '../../../src/sim/siege/hooks';
import { stormEdges, stormHaze, underStorm } from '../../../src/sim/siege/hooks/sandstorm';
import { giveOrder } from '../../../src/sim/siege/orders';
import { PLOTS, plotCentre } from '../../../src/sim/siege/plots';
import { wayFrom, waysOf } from '../../../src/sim/siege/ways';
import { ofType, range, ticks } from '../arena';
import { dummy, lost, NEVER, plot, raider, run, setupOf, tower, until, yard } from './yard';

const staged = (stage) => Object.assign(createSiege(setupOf({ stage })), { countdown: NEVER, scrap: 1e6 });

describe('the sandstorm', () => {
  const hooks = hooksOf({ stageId: 'sirocco' });
  const covered = (second) => PLOTS.filter((one) => underStorm(ticks(second), plotCentre(one)));

  test('comes from the west after 20 s, covers all for 8 s, and leaves to the east', () => {
    expect([0, 20, 24, 28, 32, 36, 56, 60].map((second) => covered(second).length)).toEqual([
      0, 0, 169, 169, 169, 0, 0, 169,
    ]);
    expect([covered(22).includes(plot(0, 6)), covered(22).includes(plot(12, 6))]).toEqual([true, false]);
    expect([covered(34).includes(plot(0, 6)), covered(34).includes(plot(12, 6))]).toEqual([false, true]);
  });

  test('covers every plot for a third of the time', () => {
    for (const one of PLOTS)
      expect(range(1, ticks(36)).filter((tick) => underStorm(tick, plotCentre(one))).length).toBe(ticks(12));
  });

  test.each([
    ['front', 22],
    ['back', 34],
  ])('its %s edge is a soft S', (side, second) => {
    const edge = range(0, 26).map((y) => stormEdges(ticks(second), y)[side]);
    const slopes = edge.slice(1).map((x, y) => x - edge[y]);
    expect(slopes.filter((slope, y) => slope * slopes[y - 1] < 0).length).toBeGreaterThanOrEqual(2);
    expect(Math.max(...slopes.map(Math.abs))).toBeLessThan(0.8);
  });

  test('its haze is a triangle', () => {
    expect([-0.1, 0, 0.25, 0.5, 0.75, 1, 1.1].map(stormHaze)).toEqual(
      [0, 0.3, 0.65, 1, 0.65, 0.3, 0].map((haze) => expect.closeTo(haze)),
    );
  });

  test('takes 40% of the range of a tower under it, which then holds its fire', () => {
    const siege = yard(undefined, { stage: 'sirocco' });
    const cannon = tower(siege, 'cannon', 3, 3);
    dummy(siege, 7, 3);
    run(siege, 24);
    expect(rangeOf(siege, cannon)).toBeCloseTo(4.5 * 0.6);
    expect(ofType(run(siege, 8), 'towerFired')).toEqual([]);
    expect(ofType(run(siege, 4), 'towerFired')).not.toEqual([]);
  });

  test('sways the camera gently, with no jump, and only while it blows', () => {
    const offsets = range(0, ticks(37)).map(hooks.cameraOffset);
    const sizes = offsets.map(({ x, y }) => Math.hypot(x, y));
    expect(Math.max(...sizes.slice(0, ticks(20)), ...sizes.slice(ticks(36)))).toBe(0);
    expect(Math.max(...sizes)).toSatisfy((most) => most > 0.2 && most < 0.4);
    expect(
      Math.max(...offsets.slice(1).map(({ x, y }, tick) => Math.hypot(x - offsets[tick].x, y - offsets[tick].y))),
    ).toBeLessThan(0.02);
  });

  test('counts down to its coming, and then to its end', () => {
    expect([5, 21].map((second) => hooks.countdown(ticks(second)))).toEqual([
      { hazard: 'sandstorm', active: false, ticks: ticks(15) },
      { hazard: 'sandstorm', active: true, ticks: ticks(15) },
    ]);
  });
});

describe('the freezing river', () => {
  const length = (siege, gait) => wayFrom(waysOf(siege, gait), plot(12, 0)).length;

  test('is a short cut for all but bosses while its countdown says so', () => {
    const siege = staged('floe');
    const long = length(siege, 'light');
    expect(until(siege, () => length(siege, 'light') < long - 10)).toBe(28);
    expect([length(siege, 'heavy'), hooksOf(siege).countdown(siege.tick)]).toEqual([
      long,
      { hazard: 'freeze', active: true, ticks: ticks(14) },
    ]);
    expect(giveOrder(siege, { type: 'build', kind: 'cannon', plot: plot(0, 5) })).toBe('sealsGate');
    expect(until(siege, () => length(siege, 'light') === long)).toBe(14);
  });

  test('doesn’t strand a raider that loses its patience on the ice', () => {
    const siege = staged('floe');
    run(siege, 28.1);
    const enraged = raider(siege, 'scrapper', 9, 4, { climbing: true });
    run(siege, 5);
    expect([Number.isFinite(enraged.remaining), enraged.y > 12]).toEqual([true, true]);
  });

  test('takes what is on it at the thaw, and turns back what was about to be', () => {
    const siege = staged('floe');
    run(siege, 41.9);
    const [, spared] = [
      raider(siege, 'ferry', 9, 4),
      raider(siege, 'scrapper', 12, 3, { to: plot(12, 4), goal: plotCentre(plot(12, 4)) }),
    ];
    Object.assign(siege.players[0], plotCentre(plot(3, 5)));
    run(siege, 0.2);
    expect([siege.raiders, siege.players[0].status]).toEqual([[spared], 'returning']);
    until(siege, () => siege.health < 20);
  });
});

describe('the presses', () => {
  test('fall every seven seconds on raiders and tanks under them', () => {
    const siege = staged('foundry');
    const targets = [dummy(siege, 11, 9), dummy(siege, 15, 9, 'douser'), dummy(siege, 13, 6)];
    Object.assign(siege.players[0], plotCentre(plot(1, 6)));
    expect(until(siege, () => lost(targets[0]) > 0)).toBe(7);
    expect([targets.map(lost), siege.crews[0].armour]).toEqual([[3000, 1050, 0], 0.4]);
  });

  test("can't be built on", () => {
    expect(giveOrder(staged('foundry'), { type: 'build', kind: 'cannon', plot: plot(1, 6) })).toBe('reserved');
  });
});
