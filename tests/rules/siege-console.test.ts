import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { Tutor } from '../../src/app/siege/tutor';
import { CARD_IDS } from '../../src/content/siege/cards';
import { BOSS_KINDS } from '../../src/content/siege/names';
import { TRAITS } from '../../src/content/siege/raiders';
import { SUPPLY_KINDS } from '../../src/content/supplies';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { offerOf } from '../../src/sim/siege/cards';
import { createSiege } from '../../src/sim/siege/create';
import { giveOrder } from '../../src/sim/siege/orders';
import { plotAt } from '../../src/sim/siege/plots';
import { stepSiege } from '../../src/sim/siege/step';
import { wayFrom, waysOf } from '../../src/sim/siege/ways';
import { changeOf } from '../../src/ui/siege/text/figures';
import { aboutBoss, aboutHazard, aboutSupply, aboutTrait } from '../../src/ui/siege/text/quoted';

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
    const tick = (command) => {
      stepSiege(siege, [command]);
      tutor.witness(siege);
      return tutor.lesson.value;
    };
    return { siege, kept, tutor, order, tick };
  }

  test('each leave when done, and the card’s waits for a card', () => {
    const { siege, kept, tutor, order, tick } = firstRun();
    const build = (plot) => order({ type: 'build', plot, kind: 'cannon' });
    expect([tutor.lesson.value, build(10), build(9)]).toEqual(['build', 'bend', 'bend']);
    expect(build(wayFrom(waysOf(siege, 'heavy'), plotAt(siege.stage.gates[0]))[5])).toBe('drive');
    expect([tick({ direction: 'north', fire: false }), tick({ direction: null, fire: true })]).toEqual([
      'drive',
      'call',
    ]);
    expect([order({ type: 'call' }), order({ type: 'level', plot: 10, levels: 1 })]).toEqual(['level', null]);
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
