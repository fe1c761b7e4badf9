import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_KEYS, isReserved, KEY_ACTIONS, rebind, SIEGE_ACTIONS } from '../../src/content/keys';
import { bindingsOf, shortcutsOf } from '../../src/input/bindings';
import { pressOf } from '../../src/input/presses';

test('a key that is taken is swapped, and its old action is named', () => {
  expect(rebind(DEFAULT_KEYS, 'fire1', 'KeyP')).toEqual({
    keys: { ...DEFAULT_KEYS, fire1: 'KeyP', pause: 'Space' },
    displaced: 'pause',
  });
  expect(rebind(DEFAULT_KEYS, 'fire1', 'Space')).toEqual({ keys: DEFAULT_KEYS });
});

test('after any changes every action has its own key, and no key does two things', () => {
  const change = fc.tuple(
    fc.constantFrom(...KEY_ACTIONS),
    fc.constantFrom(...Object.values(DEFAULT_KEYS), 'KeyL', 'NumpadEnter'),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
      const keys = changes.reduce((before, [action, code]) => rebind(before, action, code).keys, DEFAULT_KEYS);
      const used = [
        ...bindingsOf(keys, 2).flatMap(Object.values).flat(),
        ...Object.keys(shortcutsOf(keys)),
        ...SIEGE_ACTIONS.map((action) => keys[action]),
      ];
      expect(SIEGE_ACTIONS.map((action) => pressOf(keys, 2, keys[action]).press)).toEqual([
        'build',
        'build',
        'cards',
        'call',
        'speed',
      ]);
      expect(new Set(used).size).toBe(used.length);
      expect(used).toEqual(expect.arrayContaining(KEY_ACTIONS.map((action) => keys[action])));
    }),
    { seed: 1 },
  );
});

test("the menus' and the browser's keys can't be taken", () => {
  expect(['Escape', 'Digit1', 'Tab', 'F5', 'ControlLeft', 'MetaRight', ''].filter((code) => !isReserved(code))).toEqual(
    [],
  );
  expect([...Object.values(DEFAULT_KEYS), 'KeyF', 'ShiftRight'].filter(isReserved)).toEqual([]);
});
