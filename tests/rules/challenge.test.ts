import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Treasury } from '../../src/app/siege/treasury';
import { LAST_STAGE, LONGEST_LINK, LONGEST_SEED } from '../../src/content/choices';
import { CARD_IDS, CARDS } from '../../src/content/siege/cards';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../src/content/siege/names';
import { BIOMES } from '../../src/content/stage';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { createGame } from '../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import { hashGame } from '../../src/sim/summary';
import { challengeLink } from '../../src/storage/challenge';
import { dailyAt, dayOfDaily } from '../../src/storage/daily';
import { readLink } from '../../src/storage/link';
import { NEW_PROFILE } from '../../src/storage/profile';
import { tidySeed } from '../../src/storage/setup-schema';

const PAGE = 'https://example.org/arcade/index.html?lang=ja&debug#top';
const PRICED = CARD_IDS.filter((id) => CARDS[id].gold > 0);
const queryOf = ({ setup }) => new URL(challengeLink(PAGE, setup)).search;

/** Siege's title as a link opens it, for a player with this progress. */
function visit(query, progress = {}) {
  const kept = signal({ ...NEW_PROFILE.siege, ...progress });
  const changeSiege = (change) => {
    kept.value = { ...kept.value, ...change(kept.value) };
  };
  const link = readLink(query);
  const setup = signal(link.setup);
  const choose = (choice) => {
    setup.value = { ...setup.value, ...choice };
  };
  const flow = { sheet: signal(null), start: vi.fn() };
  const treasury = new Treasury({ siege: kept, changeSiege }, flow, { setup, choose }, { signal() {} }, link);
  return { treasury, flow, kept, choose, start: () => treasury.admit(setup.value) };
}

const seeds = fc.oneof(fc.string({ unit: 'binary', maxLength: 30 }), fc.string()).map(tidySeed);
const seats = fc.constantFrom({ players: 1 }, { players: 2 }, { players: 2, partner: true });
const weapon = fc.constantFrom(...WEAPON_IDS);

describe('a challenge link', () => {
  test('opens the same page, without the sender’s language or debug hook', () => {
    expect(challengeLink(PAGE, { ...DEFAULT_SETUP, stage: 4, seed: 'low tide.' })).toBe(
      'https://example.org/arcade/index.html?check=utekz9&mode=classic&stage=4&seed=low+tide.&biome=grass&players=1',
    );
  });

  test.each([
    { mode: 'endless', stage: 12, seed: 'harbour 灯台', arsenal: true },
    { mode: 'siege', seed: '1', tier: 'silver', weapons: ['debug_hammer'], unlocked: PRICED.slice(0, 2) },
  ])('to $mode says so wherever it is cut, but not for being escaped, sorted or added to', (setup) => {
    const query = queryOf({ setup: { ...DEFAULT_SETUP, ...setup } });
    for (let end = '?check'.length; end < query.length; end++)
      expect(readLink(query.slice(0, end)).refused[0]?.name, query.slice(0, end)).toBe('check');
    const sorted = new URLSearchParams(query);
    sorted.sort();
    for (const whole of [
      query,
      `${query}&lang=ja&utm_source=chat`,
      query.replaceAll('+', '%20'),
      decodeURIComponent(query),
      `${sorted}`,
    ])
      expect(readLink(whole).refused).toEqual([]);
  });

  test('that was changed by hand still opens the game that it names', () => {
    const query = queryOf({ setup: { ...DEFAULT_SETUP, stage: 4 } }).replace('stage=4', 'stage=5');
    expect(readLink(query)).toMatchObject({ setup: { stage: 5 }, refused: [{ name: 'check' }] });
  });

  test('gives the same campaign game, whatever the script of its seed', () => {
    const setups = fc.record({
      mode: fc.constantFrom('classic', 'endless'),
      stage: fc.integer({ min: 1, max: LAST_STAGE }),
      seed: seeds,
      biome: fc.constantFrom(...BIOMES),
      arsenal: fc.boolean(),
    });
    const property = fc.property(setups, seats, (setup, seated) => {
      const game = createGame({ ...setup, ...seated });
      const link = readLink(queryOf(game));
      expect(link).toMatchObject({ challenge: true, refused: [] });
      expect(hashGame(createGame(link.setup))).toBe(hashGame(game));
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test('gives the same siege, whatever the receiver has bought or carries', () => {
    const stages = Object.fromEntries(SIEGE_STAGE_IDS.map((id) => [id, { medals: 3, highestWave: 40 }]));
    const setups = fc.record({
      stage: fc.integer({ min: 1, max: SIEGE_STAGE_IDS.length }),
      tier: fc.constantFrom(...TIER_NAMES),
      seed: seeds,
      unlocked: fc.shuffledSubarray(PRICED),
      weapons: fc.tuple(weapon, weapon),
    });
    const receivers = fc.record({
      cards: fc.subarray(PRICED),
      weapons: fc.subarray([...WEAPON_IDS]),
      carried: fc.tuple(weapon, weapon),
    });
    const property = fc.property(setups, seats, receivers, (setup, seated, progress) => {
      const siege = createSiege({ ...DEFAULT_SETUP, mode: 'siege', ...setup, ...seated });
      expect(hashGame(createSiege(visit(queryOf(siege), { ...progress, stages }).start()))).toBe(hashGame(siege));
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test.each([
    ['borrows a weapon', 'weapon=debug_hammer&cards=none', false],
    ['borrows a card', 'cards=superconductor', false],
    ['borrows nothing', 'cards=verdigris', true],
    ['names a locked weapon only for an empty seat', 'weapon=bit_pistol,debug_hammer&cards=none', true],
  ])('that %s (%s) earns gold and medals: %s', (_, gear, earns) => {
    const { treasury, kept, start } = visit(`mode=siege&seed=1&${gear}`, { cards: ['verdigris'] });
    const siege = createSiege(start());
    treasury.open(siege, 'run');
    treasury.witness(Object.assign(siege, { cleared: 20 }));
    expect([kept.value.gold > 0, 'meadow' in kept.value.stages]).toEqual([earns, earns]);
    expect(kept.value).toMatchObject({ cards: ['verdigris'], weapons: [] });
  });

  test('skips no lock on a tier, lends nothing on another, and holds again once the lock is lifted', () => {
    const { treasury, kept, choose, start } = visit('mode=siege&tier=silver&weapon=debug_hammer&cards=verdigris');
    expect([start(), treasury.lock.value]).toMatchObject([null, { tier: 'silver' }]);
    expect(start()).toMatchObject({ tier: 'bronze', unlocked: [], weapons: ['bit_pistol', 'bit_pistol'] });
    kept.value = { ...kept.value, stages: { meadow: { medals: 1, highestWave: 20 } } };
    choose({ tier: 'silver' });
    expect(start()).toMatchObject({ unlocked: ['verdigris'], weapons: ['debug_hammer', 'debug_hammer'] });
  });

  test('gives way to the carried weapon on another tier, even where its own is owned', () => {
    const { treasury, choose, start } = visit('mode=siege&seed=1&tier=bronze&weapon=bit_pistol&cards=none', {
      weapons: ['debug_hammer'],
      carried: ['debug_hammer', 'debug_hammer'],
      stages: { meadow: { medals: 1, highestWave: 20 } },
    });
    expect(start().weapons[0]).toBe('bit_pistol');
    choose({ tier: 'silver' });
    expect([start().weapons[0], treasury.loadout.value[0]]).toEqual(['debug_hammer', 'debug_hammer']);
  });

  test('keeps its weapon, whatever was carried on another tier meanwhile', () => {
    const { treasury, choose, start } = visit('mode=siege&seed=1&tier=bronze&weapon=debug_hammer&cards=none', {
      weapons: ['usb_launcher'],
      stages: { meadow: { medals: 1, highestWave: 20 } },
    });
    choose({ tier: 'silver' });
    treasury.carry(0, 'usb_launcher');
    expect(start().weapons[0]).toBe('usb_launcher');
    choose({ tier: 'bronze' });
    expect(start().weapons[0]).toBe('debug_hammer');
  });

  test('that was continued without its link is retried with what it borrows', () => {
    const setup = visit('mode=siege&seed=1&tier=bronze&weapon=debug_hammer&cards=verdigris').start();
    const { treasury, flow } = visit('mode=siege');
    treasury.retry({ setup });
    expect(flow.start).toHaveBeenCalledWith(setup);
  });

  test('can be left for the player’s own weapons and cards', () => {
    const own = { cards: ['verdigris'], weapons: ['debug_hammer'], carried: ['debug_hammer', 'bit_pistol'] };
    const { treasury, start } = visit('mode=siege&cards=none', own);
    expect(start()).toMatchObject({ unlocked: [], weapons: ['bit_pistol', 'bit_pistol'] });
    treasury.leaveChallenge();
    expect([treasury.challenge.value, start()]).toMatchObject([null, { unlocked: own.cards, weapons: own.carried }]);
  });

  test('at its longest is far within the limit, and a link past that is refused whole', () => {
    const longest = {
      mode: 'siege',
      seed: '灯'.repeat(LONGEST_SEED),
      unlocked: CARD_IDS,
      weapons: WEAPON_IDS.slice(-2),
    };
    expect(queryOf({ setup: { ...DEFAULT_SETUP, ...longest } }).length).toBeLessThan(LONGEST_LINK / 3);
    const padded = (length) => readLink('?stage=3&note='.padEnd(length, 'x'));
    expect(padded(LONGEST_LINK)).toMatchObject({ setup: { stage: 3 }, refused: [] });
    expect(padded(LONGEST_LINK + 1)).toMatchObject({ setup: DEFAULT_SETUP, refused: [{ name: 'link' }] });
  });

  test('that is mangled still opens a game', () => {
    const whole = 'mode=siege&stage=floe&seed=%E7%81%AF&tier=gold&weapon=debug_hammer&cards=verdigris&daily=2026-02-28';
    const property = fc.property(fc.nat(whole.length), fc.nat(20), fc.string({ maxLength: 4 }), (at, cut, patch) => {
      const { setup, cards: unlocked } = readLink(whole.slice(0, at) + patch + whole.slice(at + cut));
      expect((setup.mode === 'siege' ? createSiege({ ...setup, unlocked }) : createGame(setup)).tick).toBe(0);
    });
    fc.assert(property, { seed: 7, numRuns: 120 });
  });

  test.each(['mode=siege&cards=verdigris,joker', 'mode=siege&cards=', 'mode=endless&cards=none'])(
    'with %s has its cards refused',
    (query) => {
      const { cards, refused } = readLink(query);
      expect([cards, refused]).toMatchObject([undefined, [{ name: 'cards' }]]);
    },
  );
});

describe('the daily', () => {
  const at = (time) => dailyAt(Date.parse(time));

  test('goes by the UTC date, wherever the player is', () => {
    const today = { mode: 'endless', stage: 1, seed: 'daily-2026-03-01', biome: 'industrial', arsenal: false };
    const times = ['2026-03-01T00:00Z', '2026-03-01T23:59:59.999Z', '2026-03-02T08:00+09:00', '2026-02-28T16:00-08:00'];
    expect(times.map(at)).toEqual(times.map(() => today));
    expect(at('2026-03-02T00:00Z')).toEqual({ ...today, seed: 'daily-2026-03-02', biome: 'grass' });
  });

  test('is the same game from the title, from its own link and from a result’s', () => {
    const game = createGame({ ...DEFAULT_SETUP, ...at('2028-02-29T12:00Z') });
    const links = [readLink('daily', Date.parse('2028-02-29')), readLink('daily=2028-02-29'), readLink(queryOf(game))];
    for (const { setup, challenge } of links)
      expect([hashGame(createGame(setup)), challenge, dayOfDaily(setup)]).toEqual([hashGame(game), true, '2028-02-29']);
  });

  test.each([{ arsenal: true }, { biome: 'snow' }, { seed: 'daily-2026-02-30' }, { mode: 'classic' }])(
    'with %j is another game',
    (change) => expect(dayOfDaily({ ...DEFAULT_SETUP, ...at('2026-03-01'), ...change })).toBeNull(),
  );

  test.each(['2026-02-30', '1/2/2026', 'today', '+275760-09-13'])('of %s is refused for today’s', (date) => {
    expect(readLink(`daily=${encodeURIComponent(date)}`, Date.parse('2026-03-01'))).toMatchObject({
      setup: { seed: 'daily-2026-03-01' },
      refused: [{ name: 'daily', allowed: 'YYYY-MM-DD' }],
    });
  });
});
