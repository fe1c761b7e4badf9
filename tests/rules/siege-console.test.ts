import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { Treasury } from '../../src/app/siege/treasury';
import { Tutor } from '../../src/app/siege/tutor';
import { CARD_IDS } from '../../src/content/siege/cards';
import { BOSS_KINDS } from '../../src/content/siege/names';
import { TRAITS } from '../../src/content/siege/raiders';
import { GOLD_A_WAVE, TIERS } from '../../src/content/siege/rules';
import { SUPPLY_KINDS } from '../../src/content/supplies';
import { IDLE } from '../../src/sim/command';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { offerOf } from '../../src/sim/siege/cards';
import { createSiege } from '../../src/sim/siege/create';
import { giveOrder } from '../../src/sim/siege/orders';
import { plotAt } from '../../src/sim/siege/plots';
import { stepSiege } from '../../src/sim/siege/step';
import { wayFrom, waysOf } from '../../src/sim/siege/ways';
import { readLink } from '../../src/storage/link';
import { NEW_PROFILE } from '../../src/storage/profile';
import { aboutSupply } from '../../src/ui/siege/counters/text/about-supply';
import { changeOf } from '../../src/ui/siege/text/figures';
import { aboutBoss, aboutHazard, aboutTrait } from '../../src/ui/siege/text/quoted';

const meadow = () => createSiege({ ...DEFAULT_SETUP, mode: 'siege' });

test.each(CARD_IDS)('%s says what it changes, from where the last copy left it', (card) => {
  const siege = meadow();
  const first = changeOf(card, siege);
  siege.commander.hand[card] = 1;
  const second = changeOf(card, siege);
  expect(second.from).toBe(first.to);
  expect(new Set([first.from, first.to, second.to]).size).toBe(3);
  expect(first.name).not.toContain('{{');
});

test('the guide has a figure for every placeholder', () => {
  const texts = [
    ...TRAITS.map(aboutTrait),
    ...BOSS_KINDS.map(aboutBoss),
    ...SUPPLY_KINDS.map(aboutSupply),
    ...['sandstorm', 'freeze', 'presses'].map(aboutHazard),
  ];
  expect(texts.filter((text) => /{{|NaN|undefined|\b0 s/.test(text))).toEqual([]);
});

describe('the treasury', () => {
  function open(progress) {
    const kept = signal({ ...NEW_PROFILE.siege, ...progress });
    const changeSiege = (change) => {
      kept.value = { ...kept.value, ...change(kept.value) };
    };
    const [sheet, choose, sound] = [signal(null), vi.fn(), vi.fn()];
    const link = readLink('mode=siege');
    const treasury = new Treasury({ siege: kept, changeSiege }, { sheet }, { choose }, { signal: sound }, link);
    return { treasury, kept, sheet, choose, sound };
  }
  const asked = (tier) => ({ ...DEFAULT_SETUP, mode: 'siege', tier });

  test('admits an open tier with the bought cards, and sends a locked one to the list of stages', () => {
    const { treasury, sheet, choose } = open({
      stages: { meadow: { medals: 1, highestWave: 20 } },
      cards: ['verdigris'],
    });
    expect(treasury.admit(asked('silver'))).toEqual({
      ...asked('silver'),
      unlocked: ['verdigris'],
      weapons: ['bit_pistol', 'bit_pistol'],
    });
    expect([treasury.admit(asked('endless')), sheet.value]).toEqual([null, 'stages']);
    expect(treasury.lock.value).toEqual({ stage: 'meadow', tier: 'endless', owned: true });
    expect(choose.mock.calls).toEqual([[{ stage: 1, tier: 'silver' }]]);
  });

  test('sounds “denied” and leaves the purchase card open when gold is short', () => {
    const { treasury, kept, sound } = open({ gold: 1 });
    treasury.dialog.value = { buy: { card: 'superconductor' } };
    treasury.buy({ card: 'superconductor' });
    expect([sound.mock.calls, kept.value.gold, kept.value.cards]).toEqual([[['denied']], 1, []]);
    expect(treasury.dialog.value).not.toBeNull();
  });

  test('pays for each wave once, and for a medal only the first time', () => {
    const { treasury, kept } = open();
    const { waves, prize } = TIERS.bronze;
    const run = (id) => {
      treasury.open(meadow(), id);
      for (const cleared of [1, 1, 3, waves, waves]) treasury.witness({ stageId: 'meadow', tier: 'bronze', cleared });
      return treasury.earnings.value;
    };
    const pay = waves * GOLD_A_WAVE;
    expect([run('first'), run('second'), run('first')]).toEqual([
      { gold: pay + prize, medal: true },
      { gold: pay, medal: false },
      { gold: 0, medal: false },
    ]);
    expect(kept.value.gold).toBe(2 * pay + prize);
  });

  test('counts a medal from before a reload in the result of the run that won it, and of no other', () => {
    const { treasury } = open({ stages: { meadow: { medals: 3, highestWave: 40 } } });
    const { waves, prize } = TIERS.endless;
    const continued = (id) => {
      treasury.open(meadow(), id);
      treasury.witness({ stageId: 'meadow', tier: 'endless', cleared: waves });
      treasury.open({ ...meadow(), cleared: waves }, id);
      return treasury.earnings.value;
    };
    expect([continued('first'), continued('second')]).toEqual([
      { gold: waves * GOLD_A_WAVE + prize, medal: true },
      { gold: waves * GOLD_A_WAVE, medal: false },
    ]);
  });

  test('counts the waves from before a reload in a continued run’s earnings, and doesn’t pay them again', () => {
    const { treasury, kept } = open({ gold: 0, paid: { run: 3 } });
    treasury.open({ ...meadow(), cleared: 3 }, 'run');
    treasury.witness({ stageId: 'meadow', tier: 'bronze', cleared: 4 });
    expect([treasury.earnings.value.gold, kept.value.gold]).toEqual([4 * GOLD_A_WAVE, GOLD_A_WAVE]);
  });
});

describe('the first run’s prompts', () => {
  function firstRun() {
    const siege = Object.assign(meadow(), { scrap: 1000 });
    const kept = signal({ taught: false });
    const changeSiege = (change) => {
      kept.value = change(kept.value);
    };
    const tutor = new Tutor({ siege: kept, changeSiege });
    tutor.open(siege);
    const order = (given) => {
      expect(giveOrder(siege, given)).toBeNull();
      tutor.obeyed(siege, given);
      return tutor.lesson.value;
    };
    const tick = (command = IDLE) => {
      stepSiege(siege, [command]);
      tutor.witness(siege);
      return tutor.lesson.value;
    };
    return { siege, kept, tutor, order, tick };
  }

  test('a cannon on the plot that each of the first two points at finishes it', () => {
    const { tutor, order } = firstRun();
    const follow = () => order({ type: 'build', plot: tutor.spot.value, kind: 'cannon' });
    expect([follow(), follow()]).toEqual(['bend', 'drive']);
    expect(tutor.spot.value).toBeNull();
  });

  test('a continued run goes on from what its towers and its wave show', () => {
    const { siege, kept, order } = firstRun();
    const continued = () => {
      const tutor = new Tutor({ siege: kept, changeSiege: () => expect.unreachable() });
      tutor.open(structuredClone(siege));
      return tutor.lesson.value;
    };
    expect(continued()).toBe('build');
    order({ type: 'build', plot: 10, kind: 'cannon' });
    expect(continued()).toBe('bend');
    order({ type: 'build', plot: 9, kind: 'cannon' });
    expect(continued()).toBe('drive');
    siege.wave = 5;
    expect(continued()).toBe('level');
    order({ type: 'level', plot: 10, levels: 1 });
    expect(continued()).toBeNull();
  });

  test('those that a player ignores give way to the later ones', () => {
    const { siege, order, tick } = firstRun();
    order({ type: 'build', plot: 10, kind: 'cannon' });
    const shown = [1, 2, 3, 4, 5].map((wave) => {
      siege.wave = wave;
      return tick();
    });
    expect(shown).toEqual(['bend', 'drive', 'call', 'weapon', 'level']);
  });

  test('a retry that has no tower to level asks for one first', () => {
    const { siege, tutor, order, tick } = firstRun();
    order({ type: 'build', plot: 10, kind: 'cannon' });
    siege.wave = 5;
    expect(tick()).toBe('level');
    const retry = meadow();
    tutor.open(retry);
    expect(tutor.lesson.value).toBe('build');
    const build = { type: 'build', plot: tutor.spot.value, kind: 'cannon' };
    expect(giveOrder(retry, build)).toBeNull();
    tutor.obeyed(retry, build);
    expect(tutor.lesson.value).toBe('level');
  });

  test('each leave when done, and the card’s waits for a card', () => {
    const { siege, kept, tutor, order, tick } = firstRun();
    const build = (plot) => order({ type: 'build', plot, kind: 'cannon' });
    expect([tutor.lesson.value, build(10), build(9)]).toEqual(['build', 'bend', 'bend']);
    expect(build(wayFrom(waysOf(siege, 'heavy'), plotAt(siege.stage.gates[0]))[5])).toBe('drive');
    expect([tick({ direction: 'north', fire: false }), tick({ direction: null, fire: true })]).toEqual([
      'drive',
      'call',
    ]);
    expect([order({ type: 'call' }), tick({ ...IDLE, weapon: true })]).toEqual(['weapon', 'weapon']);
    while (!siege.events.some(({ type }) => type === 'weaponFired') && siege.tick < 60) tick();
    expect([tutor.lesson.value, order({ type: 'level', plot: 10, levels: 1 })]).toEqual(['level', null]);
    siege.commander.picks = 1;
    expect([tick(), kept.value.taught]).toEqual(['card', false]);
    expect([order({ type: 'pick', card: offerOf(siege)[0] }), kept.value.taught]).toEqual([null, true]);
  });

  test('can be skipped for good', () => {
    const { kept, tutor } = firstRun();
    tutor.skip();
    expect([tutor.lesson.value, kept.value.taught]).toEqual([null, true]);
  });
});
