import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_KEYS, isReserved, KEY_ACTIONS, WEAPON_ACTIONS } from '../../src/content/keys';
import { ProfileStore } from '../../src/storage/profile';

const KEY = 'beaconhold.profile';
const VERSION_1 = readFileSync(new URL('../fixtures/profile-v1.json', import.meta.url), 'utf8');
const VERSION_2 = readFileSync(new URL('../fixtures/profile-v2.json', import.meta.url), 'utf8');

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

function openTab(storage) {
  const notices = [];
  const store = new ProfileStore(typeof storage === 'function' ? storage : () => storage, (notice) =>
    notices.push(notice),
  );
  return { store, notices };
}

const best = (mode, score) => (profile) => ({ ...profile, best: { ...profile.best, [mode]: score } });

function refuse() {
  throw new Error('Storage refused');
}

test('a first visit has no best scores and no notice, and stores nothing', () => {
  const storage = storageWith();
  const { store, notices } = openTab(storage);
  expect([store.current.best, notices, storage.items.size]).toEqual([{ classic: 0, endless: 0, arsenal: 0 }, [], 0]);
});

test('a version 1 profile is read', () => {
  const { store, notices } = openTab(storageWith(VERSION_1));
  expect(store.current).toEqual({
    version: 2,
    stages: [],
    cleared: { classic: [], endless: 0 },
    siege: {
      gold: 0,
      stages: {},
      cards: [],
      weapons: [],
      carried: ['bit_pistol', 'bit_pistol'],
      taught: false,
      paid: {},
    },
    best: { classic: 48200, endless: 12700, arsenal: 0 },
    settings: {
      volume: 0.35,
      muted: true,
      language: 'ja',
      quality: 'medium',
      models: 'code',
      shake: false,
      rumble: false,
      padSeat: 1,
      arsenal: false,
      arsenalTaught: false,
      partner: false,
      keys: { ...DEFAULT_KEYS, up1: 'KeyI' },
    },
  });
  expect(notices).toEqual([]);
});

test('a key that a version 1 player had rebound stays theirs, and the new action that wanted it gets a free one', () => {
  const text = VERSION_1.replace('KeyI', 'KeyE').replace('KeyJ', 'KeyF').replace('KeyM', 'KeyQ');
  const { keys } = openTab(storageWith(text)).store.current.settings;
  expect(keys).toMatchObject({
    up1: 'KeyE',
    spare1: 'KeyF',
    mute: 'KeyQ',
    build2: 'Slash',
    cards: 'KeyR',
    call: 'KeyN',
  });
  expect(new Set(Object.values(keys)).size).toBe(Object.keys(DEFAULT_KEYS).length);
});

test('whichever keys a version 1 player took stay theirs, and each seat gets a weapon key that does nothing else', () => {
  const old = JSON.parse(VERSION_1);
  const actions = Object.keys(old.settings.keys);
  const wanted = [...new Set([...Object.values(DEFAULT_KEYS), 'KeyQ', 'KeyT', 'KeyG'])];
  const codes = fc.shuffledSubarray(wanted, { minLength: actions.length, maxLength: actions.length });
  const property = fc.property(codes, (taken) => {
    const theirs = Object.fromEntries(actions.map((action, index) => [action, taken[index]]));
    const text = JSON.stringify({ ...old, settings: { ...old.settings, keys: theirs } });
    const { store, notices } = openTab(storageWith(text));
    const { keys } = store.current.settings;
    expect([keys, notices]).toMatchObject([theirs, []]);
    expect(new Set(Object.values(keys).filter((code) => !isReserved(code))).size).toBe(KEY_ACTIONS.length);
    for (const action of WEAPON_ACTIONS)
      expect(keys[action] === DEFAULT_KEYS[action]).toBe(!taken.includes(DEFAULT_KEYS[action]));
  });
  fc.assert(property, { seed: 6 });
});

test('a version 2 profile is read as it is', () => {
  const { store, notices } = openTab(storageWith(VERSION_2));
  expect([store.current, notices]).toEqual([JSON.parse(VERSION_2), []]);
});

test('each campaign’s best score is there after a reload', () => {
  const storage = storageWith();
  openTab(storage).store.update(best('endless', 900));
  expect(openTab(storage).store.current.best).toEqual({ classic: 0, endless: 900, arsenal: 0 });
});

test('two tabs do not undo each other', () => {
  const storage = storageWith(VERSION_1);
  const [first, second] = [openTab(storage), openTab(storage)];
  first.store.update(best('classic', 50_000));
  second.store.update(best('endless', 20_000));
  expect(openTab(storage).store.current.best).toEqual({ classic: 50_000, endless: 20_000, arsenal: 0 });
});

describe('where nothing can be kept', () => {
  test.each([
    ['naming the storage throws', refuse],
    ['every access throws', { getItem: refuse, setItem: refuse, removeItem: refuse }],
    ['the storage is full', { ...storageWith(VERSION_1), setItem: refuse }],
  ])('because %s, the profile lasts for the visit, with one notice', (_, storage) => {
    const { store, notices } = openTab(storage);
    store.update(best('classic', 60_000));
    store.update(best('endless', 70_000));
    expect([store.current.best, notices]).toEqual([{ classic: 60_000, endless: 70_000, arsenal: 0 }, ['blocked']]);
  });
});

describe('a damaged profile', () => {
  test.each([
    ['cut short', VERSION_1.slice(0, 40)],
    ['empty', ''],
    ['null', 'null'],
    ['a list', '[]'],
    ['with a score below zero', VERSION_1.replace('48200', '-1')],
    ['with a volume out of range', VERSION_1.replace('0.35', '35')],
    ['with gold below zero', VERSION_2.replace('"gold": 95', '"gold": -1')],
    ['with a weapon that is not one', VERSION_2.replace('debug_hammer', 'rubber_duck')],
    ['with a weapon for one seat only', VERSION_2.replace('"kernel_cannon", "bit_pistol"', '"kernel_cannon"')],
    ['with a fifth medal', VERSION_2.replace('"medals": 3', '"medals": 5')],
  ])('%s is set aside with one notice, and a new one is kept', (_, text) => {
    const storage = storageWith(text);
    const { store, notices } = openTab(storage);
    store.update(best('classic', 100));
    expect([notices, storage.items.get('beaconhold.profile.damaged')]).toEqual([['damaged'], text]);
    const reloaded = openTab(storage);
    expect([reloaded.store.current.best, reloaded.notices]).toEqual([{ classic: 100, endless: 0, arsenal: 0 }, []]);
  });

  test('gives way to the last good copy, with one notice', () => {
    const storage = storageWith();
    openTab(storage).store.update(best('classic', 4200));
    storage.setItem(KEY, '{"version');
    const [first, second] = [openTab(storage), openTab(storage)];
    expect([first.store.current.best.classic, first.notices]).toEqual([4200, ['damaged']]);
    expect([second.store.current.best.classic, second.notices]).toEqual([4200, []]);
    expect(storage.items.get('beaconhold.profile.damaged')).toBe('{"version');
  });

  test('stays where it is if there is no room to set it aside', () => {
    const storage = { ...storageWith('{"version'), setItem: refuse };
    expect([openTab(storage).notices, storage.items.get(KEY)]).toEqual([['blocked'], '{"version']);
  });
});

test.each(['before', 'after'])(
  'a profile that a newer release wrote %s this tab opened is never overwritten',
  (when) => {
    const newer = '{"version":999,"medals":[]}';
    const storage = storageWith(when === 'before' ? newer : VERSION_1);
    const { store, notices } = openTab(storage);
    storage.setItem(KEY, newer);
    store.update(best('classic', 100));
    store.update(best('classic', 200));
    expect([notices, store.current.best.classic, [...storage.items]]).toEqual([['newer'], 200, [[KEY, newer]]]);
  },
);
