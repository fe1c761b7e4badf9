import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Treasury } from '../../src/app/siege/treasury';
import { seconds } from '../../src/content/time';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { WEAPONS } from '../../src/content/weapons/weapons';
import { IDLE } from '../../src/sim/command';
import { createSiege } from '../../src/sim/siege/create';
import { stepSiege } from '../../src/sim/siege/step';
import { hashGame } from '../../src/sim/summary';
import { readLink } from '../../src/storage/link';
import { NEW_PROFILE } from '../../src/storage/profile';
import { hitRate, particularsOf, ratingsOf } from '../../src/ui/siege/armoury/figures';

const [PISTOL, HAMMER, CANNON] = ['bit_pistol', 'debug_hammer', 'kernel_cannon'];

/** A treasury with this progress, behind a title that a link has set. */
function open(progress = {}, query = '') {
  const kept = signal({ ...NEW_PROFILE.siege, ...progress });
  const changeSiege = (change) => {
    kept.value = { ...kept.value, ...change(kept.value) };
  };
  const link = readLink(`mode=siege&${query}`);
  const setup = signal(link.setup);
  const choose = (choice) => {
    setup.value = { ...setup.value, ...choice };
  };
  const [flow, sound] = [{ sheet: signal(null), start: vi.fn() }, vi.fn()];
  const treasury = new Treasury({ siege: kept, changeSiege }, flow, { setup, choose }, { signal: sound }, link);
  return { treasury, kept, flow, sound, start: () => treasury.admit(setup.value) };
}

describe('buying and carrying', () => {
  test('a new player carries the pistol, the only free weapon, in the same game as the command line’s', () => {
    expect(WEAPON_IDS.filter((weapon) => WEAPONS[weapon].gold === 0)).toEqual([PISTOL]);
    const siege = createSiege(open().start());
    expect(siege.arsenal.mounts).toMatchObject([{ weapon: PISTOL }]);
    expect(hashGame(siege)).toBe(hashGame(createSiege(readLink('mode=siege').setup)));
  });

  test('one gold short buys nothing, and what is locked can’t be carried', () => {
    const { treasury, kept, sound } = open({ gold: WEAPONS[CANNON].gold - 1 });
    const before = kept.value;
    treasury.buy({ weapon: CANNON });
    treasury.carry(0, CANNON);
    expect([kept.value, sound.mock.calls]).toEqual([before, [['denied'], ['denied']]]);
  });

  test.each(['', `weapon=${PISTOL}`])('a lone player carries what they buy, with one chime, from "%s"', (query) => {
    const { treasury, kept, sound, start } = open({ gold: WEAPONS[CANNON].gold }, query);
    treasury.buy({ weapon: CANNON });
    expect([kept.value.carried, start().weapons[0], sound.mock.calls]).toEqual([
      [CANNON, PISTOL],
      CANNON,
      [['bought']],
    ]);
  });

  test('one purchase serves both seats, and each takes its own choice into the run', () => {
    const { treasury, kept, start } = open({ gold: WEAPONS[CANNON].gold }, 'players=2');
    treasury.buy({ weapon: CANNON });
    expect(kept.value).toMatchObject({ gold: 0, weapons: [CANNON], carried: [PISTOL, PISTOL] });
    treasury.carry(1, CANNON);
    expect(createSiege(start()).arsenal.mounts).toMatchObject([{ weapon: PISTOL }, { weapon: CANNON }]);
    treasury.carry(0, CANNON);
    expect(start().weapons).toEqual([CANNON, CANNON]);
  });

  test('a profile that carries what it doesn’t own starts with the pistol', () => {
    expect(open({ carried: [CANNON, HAMMER], weapons: [HAMMER] }).start().weapons).toEqual([PISTOL, HAMMER]);
  });

  test('a retry is the same game, but with what was bought and carried since', () => {
    const { treasury, flow, start } = open({ gold: 1000 }, 'seed=tide');
    const siege = createSiege(start());
    treasury.retry(siege);
    expect(hashGame(createSiege(flow.start.mock.lastCall[0]))).toBe(hashGame(siege));
    treasury.buy({ weapon: HAMMER });
    treasury.buy({ card: 'superconductor' });
    treasury.carry(0, HAMMER);
    treasury.retry(siege);
    expect(flow.start).toHaveBeenLastCalledWith({
      ...siege.setup,
      weapons: [HAMMER, PISTOL],
      unlocked: ['superconductor'],
    });
  });

  test('whatever is pressed, each weapon is paid for once, and a run has only those that are owned', () => {
    const presses = fc.array(fc.tuple(fc.constantFrom('buy', 0, 1), fc.constantFrom(...WEAPON_IDS)), {
      size: 'medium',
    });
    const property = fc.property(fc.nat(1500), presses, (gold, script) => {
      const { treasury, kept, start } = open({ gold });
      for (const [press, weapon] of script) press === 'buy' ? treasury.buy({ weapon }) : treasury.carry(press, weapon);
      const owned = [PISTOL, ...kept.value.weapons];
      expect(new Set(owned).size).toBe(owned.length);
      expect(kept.value.gold).toBe(owned.reduce((left, weapon) => left - WEAPONS[weapon].gold, gold));
      expect(kept.value.gold).toBeGreaterThanOrEqual(0);
      expect(owned).toEqual(expect.arrayContaining(kept.value.carried));
      expect(start().weapons).toEqual(kept.value.carried);
    });
    fc.assert(property, { seed: 6 });
  });
});

describe('a link that names weapons', () => {
  test('opens the Armoury on one that is locked, and the title then offers what is owned', () => {
    const { treasury, flow, start } = open({ weapons: [HAMMER] }, `players=2&weapon=${HAMMER},${CANNON}`);
    expect([start(), flow.sheet.value, treasury.lock.value]).toEqual([null, 'armoury', { weapon: CANNON }]);
    flow.sheet.value = null;
    expect([treasury.lock.value, start().weapons]).toEqual([null, [HAMMER, PISTOL]]);
  });

  test('is told of a locked stage first, and of its weapon next', () => {
    const { treasury, flow, start } = open({}, `stage=citadel&weapon=${CANNON}`);
    expect([start(), flow.sheet.value]).toEqual([null, 'stages']);
    treasury.dialog.value = { tiers: 'meadow' };
    expect([start(), flow.sheet.value, treasury.dialog.value]).toEqual([null, 'armoury', null]);
  });

  test('holds for each seat until that player carries another, and is never stored', () => {
    const { treasury, kept, start } = open({ weapons: [HAMMER, CANNON] }, `players=2&weapon=${CANNON}`);
    expect(start().weapons).toEqual([CANNON, CANNON]);
    treasury.carry(1, HAMMER);
    expect([start().weapons, kept.value.carried]).toEqual([
      [CANNON, HAMMER],
      [PISTOL, HAMMER],
    ]);
  });
});

describe('the figures', () => {
  test.each(WEAPON_IDS)('of %s each have a name of their own and a number', (weapon) => {
    const figures = [...ratingsOf(weapon).map(({ name, value }) => [name, value]), ...particularsOf(weapon)];
    expect(new Set(figures.map(([name]) => name)).size).toBe(figures.length);
    expect(figures.filter(([name, value]) => /\./.test(name) || !/^[\d.]*[1-9][^N{]*$/.test(value))).toEqual([]);
  });

  test.each(WEAPON_IDS)('give the attack rate that %s reaches in a siege with its trigger held', (weapon) => {
    const siege = createSiege(readLink(`mode=siege&weapon=${weapon}`).setup);
    const { hits, magazine } = WEAPONS[weapon];
    const round = magazine || hits.length;
    const fired = [];
    while (fired.length <= round && siege.tick < seconds(60)) {
      stepSiege(siege, [{ ...IDLE, weapon: true }]);
      if (siege.events.some(({ type }) => type === 'weaponFired')) fired.push(siege.tick);
    }
    expect(hitRate(weapon)).toBeCloseTo(round / ((fired[round] - fired[0]) / seconds(1)), 6);
  });

  test('follow the content', () => {
    const before = WEAPONS[PISTOL];
    WEAPONS[PISTOL] = { ...before, power: 99, reach: 7.5, magazine: 11 };
    const [ratings, particulars] = [ratingsOf(PISTOL), particularsOf(PISTOL)];
    WEAPONS[PISTOL] = before;
    expect(ratings).toMatchObject([{ value: '9,900%', fill: 1 }, { name: 'Attack rate' }, { value: '7.5 tiles' }]);
    expect(particulars.slice(0, 2)).toEqual([
      ['Magazine', '11'],
      ['Reload', '0.8\u00a0s'],
    ]);
  });
});
