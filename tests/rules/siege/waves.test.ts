import { describe, expect, test } from 'vitest';
import { BOSS_KINDS, SIEGE_STAGE_IDS, TROOP_KINDS } from '../../../src/content/siege/names';
import { SIEGE_STAGES } from '../../../src/content/siege/stages';
import { createSiege } from '../../../src/sim/siege/create';
import { bossOf, healthFactor, marchingOrder, musterOf } from '../../../src/sim/siege/musters';
import { giveOrder } from '../../../src/sim/siege/orders';
import { plotAt } from '../../../src/sim/siege/plots';
import { waveStatus } from '../../../src/sim/siege/wave-status';
import { hasWay, waysOf, waysOut } from '../../../src/sim/siege/ways';
import { ofType, range } from '../arena';
import { NEVER, run, setupOf, tower, until, yard } from './yard';

const call = (siege) => giveOrder(siege, { type: 'call' });
const campaign = (stageId, seed = 'test') => ({ stageId, setup: { seed } });

/** A yard in which nothing gets far, with its next wave about to come. */
function fortress(wave, tier) {
  const siege = Object.assign(yard(undefined, { tier }), { wave, cleared: wave });
  for (const column of range(1, 11))
    for (const row of [0, 2, 3]) tower(siege, row === 3 ? 'sniper' : 'tesla', column, row, 100);
  return siege;
}

describe.each(SIEGE_STAGE_IDS)('%s', (stage) => {
  test('is 13 plots square, with a way from every gate and out from both starts', () => {
    const siege = createSiege(setupOf({ stage }));
    const ways = waysOf(siege, 'heavy');
    expect(SIEGE_STAGES[stage].plots.map((row) => row.length)).toEqual(Array(13).fill(13));
    expect(siege.stage.gates.filter((gate) => !hasWay(ways, plotAt(gate)))).toEqual([]);
    expect(siege.stage.starts.filter((start) => !hasWay(waysOut(siege, ways.costs), plotAt(start)))).toEqual([]);
  });

  test('sends every kind of troop in Bronze, and a boss at the end of each tier', () => {
    const kinds = new Set(range(1, 20).flatMap((wave) => marchingOrder(campaign(stage), wave)));
    expect(TROOP_KINDS.filter((kind) => !kinds.has(kind))).toEqual([]);
    for (const wave of [20, 30, 40]) expect(BOSS_KINDS).toContain(bossOf(campaign(stage), wave));
  });

  test('gets harder for ever, in waves of a bounded size', () => {
    for (const wave of range(2, 500)) expect(healthFactor(stage, wave)).toBeGreaterThan(healthFactor(stage, wave - 1));
    expect(Math.max(...range(490, 500).map((wave) => marchingOrder(campaign(stage), wave).length))).toBeLessThanOrEqual(
      200,
    );
  });
});

test('a wave is what its preview said, and leaves the gates in turn', () => {
  const siege = Object.assign(createSiege(setupOf({ stage: 'saltmarsh' })), { wave: 4 });
  siege.effects.bell = NEVER;
  call(siege);
  const arrivals = ofType(run(siege, 20), 'raiderArrived');
  expect(musterOf(siege, 5).map(([kind]) => [kind, arrivals.filter((one) => one.kind === kind).length])).toEqual(
    musterOf(siege, 5),
  );
  expect(arrivals.slice(0, 3).map(({ at }) => at)).toEqual([0, 1, 0].map((gate) => siege.stage.gates[gate]));
});

test('the first wave comes by itself, and each later one ten seconds after the field is clear', () => {
  const siege = Object.assign(fortress(0), { countdown: createSiege(setupOf()).countdown });
  expect(until(siege, () => siege.wave === 1)).toBe(40);
  const { scrap } = siege;
  until(siege, () => siege.cleared === 1);
  expect(siege.scrap - scrap).toBe(6 * 3 + 25);
  expect(until(siege, () => siege.wave === 2)).toBe(10);
});

test('calling early pays less as the countdown goes, and five waves may run at once', () => {
  const bonus = (countdown) => {
    const siege = Object.assign(yard(), { countdown, wave: 9, scrap: 0 });
    call(siege);
    return siege.scrap;
  };
  expect([1200, 600, 1].map(bonus)).toEqual([31, 15, 0]);
  const siege = yard();
  expect(range(1, 6).map(() => call(siege))).toEqual([null, null, null, null, null, 'noWave']);
});

test('the status has what is left or the countdown, and a second line only while several waves run', () => {
  const wave = (number, waiting, alive) => ({ number, queue: Array(waiting).fill('mite'), alive });
  expect(waveStatus({ wave: 3, countdown: 121, running: [] })).toEqual({
    line: { wave: 4, seconds: 2 },
    several: null,
  });
  expect(waveStatus({ wave: 3, countdown: 1200, running: [wave(3, 2, 5)] })).toEqual({
    line: { wave: 3, left: 7 },
    several: null,
  });
  expect(waveStatus({ wave: 4, countdown: 1200, running: [wave(3, 0, 2), wave(4, 6, 1)] })).toEqual({
    line: { wave: 4, left: 7 },
    several: { waves: 2, left: 9 },
  });
});

test.each([
  ['bronze', 20, 'bronze', 'won'],
  ['silver', 30, 'silver', 'won'],
  ['gold', 40, 'gold', 'won'],
  ['endless', 75, 'diamond', 'playing'],
])('in %s, wave %d earns the %s medal and the run is %s', (tier, last, medal, phase) => {
  const siege = fortress(last - 1, tier);
  siege.effects.girder = NEVER;
  call(siege);
  expect(call(structuredClone(siege))).toBe(phase === 'won' ? 'noWave' : null);
  until(siege, () => siege.cleared === last);
  expect([ofType(siege.news, 'medalEarned')[0].medal, siege.phase]).toEqual([medal, phase]);
});

test('a wave counts as cleared only once all before it are', () => {
  const siege = Object.assign(yard(), { wave: 2 });
  siege.running.push({ number: 1, queue: [], wait: 0, alive: 1 }, { number: 2, queue: [], wait: 0, alive: 0 });
  run(siege, 0);
  expect(siege.cleared).toBe(0);
  siege.running[0].alive = 0;
  run(siege, 0);
  expect(siege.cleared).toBe(2);
});

describe('after the last written boss', () => {
  const bossWaves = (seed) => range(41, 700).filter((wave) => bossOf(campaign('meadow', seed), wave));

  test('the gaps are 25, 17, 14, 12 and on down to 2', () => {
    const gaps = bossWaves().map((wave, index, all) => wave - (all[index - 1] ?? 40));
    expect(gaps.slice(0, 4)).toEqual([25, 17, 14, 12]);
    expect(gaps).toEqual(gaps.map((_, index) => Math.max(2, Math.floor(25 / Math.sqrt(index + 1)))));
    expect(gaps.at(-1)).toBe(2);
  });

  test('the seed alone says which comes', () => {
    const drawn = (seed) => bossWaves(seed).map((wave) => bossOf(campaign('meadow', seed), wave));
    expect(new Set(drawn('a'))).toEqual(new Set(BOSS_KINDS));
    expect(drawn('a')).not.toEqual(drawn('b'));
    const siege = fortress(63, 'endless');
    call(siege);
    run(siege, 5);
    call(siege);
    expect(siege.running.at(-1).queue).toContain(drawn('test')[0]);
  });
});

test('five waves from wave 500 on keep finite numbers and bounded counts', () => {
  const siege = Object.assign(fortress(499, 'endless'), { health: 20 });
  siege.effects.bell = NEVER;
  for (const _ of range(1, 5)) call(siege);
  run(siege, 50);
  expect(siege.raiders).toHaveLength(240);
  expect(siege.missiles.length).toBeLessThan(50);
  JSON.stringify(siege, (key, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? expect.fail(key) : value,
  );
});
