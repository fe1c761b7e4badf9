import { describe, expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../src/content/keys';
import { bindingsOf, shortcutsOf } from '../../src/input/bindings';
import { Keyboard } from '../../src/input/keyboard';
import { arena, ofType, range, tap, UNIT } from './arena';

const STILL = { direction: null, fire: false };

function holding(...codes) {
  const keyboard = new Keyboard();
  for (const code of codes) keyboard.press(code);
  return keyboard;
}
const solo = (keyboard, yaw = 0) => keyboard.read(bindingsOf(DEFAULT_KEYS, 1), yaw)[0];
const coop = (keyboard) => keyboard.read(bindingsOf(DEFAULT_KEYS, 2), 0);

describe('the keys', () => {
  test.each([
    ['KeyW', 'ArrowUp', 'north'],
    ['KeyD', 'ArrowRight', 'east'],
    ['KeyS', 'ArrowDown', 'south'],
    ['KeyA', 'ArrowLeft', 'west'],
  ])('%s and %s drive %s: either when solo, and one each in co-op', (letter, arrow, direction) => {
    const driving = { direction, fire: false };
    expect([solo(holding(letter)), solo(holding(arrow))]).toEqual([driving, driving]);
    expect(coop(holding(letter))).toEqual([driving, STILL]);
    expect(coop(holding(arrow))).toEqual([STILL, driving]);
  });

  test.each([
    ['Space', [true, false]],
    ['KeyJ', [true, false]],
    ['Enter', [false, true]],
    ['Numpad0', [false, true]],
  ])('in co-op %s fires for one player alone', (code, firing) => {
    expect(coop(holding(code)).map(({ fire }) => fire)).toEqual(firing);
  });

  test.each([
    ['KeyK', 0],
    ['Backslash', 1],
  ])('%s works seat %i’s weapon in co-op and a lone player’s, and not the gun', (code, seat) => {
    const pulled = { ...STILL, weapon: true };
    expect(coop(holding(code))).toEqual([STILL, STILL].with(seat, pulled));
    expect(solo(holding(code))).toEqual(pulled);
  });

  test('drive, fire and work the weapon at once, on keys that were changed', () => {
    const bindings = bindingsOf({ ...DEFAULT_KEYS, weapon1: 'KeyQ' }, 1);
    expect(holding('KeyW', 'Space', 'KeyQ').read(bindings, 0)).toEqual([
      { direction: 'north', fire: true, weapon: true },
    ]);
    expect(holding('KeyK').read(bindings, 0)).toEqual([STILL]);
  });

  test.each(['Space', 'KeyJ'])('%s fires with two arrows down, so a keyboard may drop the other', (code) => {
    expect(solo(holding('ArrowUp', 'ArrowLeft', code))).toEqual({ direction: 'west', fire: true });
  });

  test('go by position: a letter is not a key', () => {
    expect(solo(holding('w', 'z', 'KeyZ'))).toEqual(STILL);
  });

  test('that are shortcuts neither drive nor fire', () => {
    expect(Object.keys(shortcutsOf(DEFAULT_KEYS))).toEqual(expect.arrayContaining(['KeyP', 'Escape', 'KeyC']));
    expect(coop(holding(...Object.keys(shortcutsOf(DEFAULT_KEYS))))).toEqual([STILL, STILL]);
  });
});

describe('with several keys down', () => {
  test('the later wins, and releasing it returns to the one before', () => {
    const keyboard = holding('KeyW', 'ArrowRight', 'KeyS');
    const directions = ['KeyS', 'ArrowRight', 'KeyW', 'KeyW'].map((code) => {
      const { direction } = solo(keyboard);
      keyboard.release(code);
      return direction;
    });
    expect(directions).toEqual(['south', 'east', 'north', null]);
  });

  test('the earlier key’s auto-repeat does not make it the later', () => {
    expect(solo(holding('KeyW', 'KeyD', 'KeyW')).direction).toBe('east');
  });

  test('one player’s later key does not steer the other', () => {
    expect(coop(holding('KeyW', 'ArrowLeft')).map(({ direction }) => direction)).toEqual(['north', 'west']);
  });
});

describe('a tap between two ticks', () => {
  test('turns the tank and fires, once', () => {
    const { game, player } = arena('11 11');
    const keyboard = holding('KeyS', 'Space');
    keyboard.release('KeyS');
    keyboard.release('Space');
    expect(ofType(tap(game, solo(keyboard)), 'fired')).toMatchObject([{ facing: 'south' }]);
    expect(player.facing).toBe('south');
    expect(solo(keyboard)).toEqual(STILL);
  });

  test('pulls the weapon’s trigger for one tick', () => {
    const keyboard = holding('KeyK');
    keyboard.release('KeyK');
    expect([solo(keyboard), solo(keyboard)]).toEqual([{ ...STILL, weapon: true }, STILL]);
  });

  test('interrupts a held key for one tick', () => {
    const keyboard = holding('KeyW', 'KeyD');
    keyboard.release('KeyD');
    expect([solo(keyboard).direction, solo(keyboard).direction]).toEqual(['east', 'north']);
  });
});

test('after all is released, as when the window is left, nothing is held and the same key works again', () => {
  const keyboard = holding('KeyW', 'Space');
  keyboard.releaseAll();
  expect(solo(keyboard)).toEqual(STILL);
  keyboard.press('KeyW');
  expect(solo(keyboard).direction).toBe('north');
});

test('at every yaw, each key means the map direction nearest to it on screen, and no two keys mean the same', () => {
  for (const degrees of range(-750, 750)) {
    const yaw = (degrees * Math.PI) / 180;
    // Where the top and the right of the screen point on the map, for a camera turned anticlockwise from north.
    const up = [-Math.sin(yaw), -Math.cos(yaw)];
    const right = [Math.cos(yaw), -Math.sin(yaw)];
    const onMap = { KeyW: up, KeyD: right, KeyS: up.map((part) => -part), KeyA: right.map((part) => -part) };
    const directions = Object.entries(onMap).map(([code, [x, y]]) => {
      const { direction } = solo(holding(code), yaw);
      const agreement = UNIT[direction][0] * x + UNIT[direction][1] * y;
      expect(agreement, `${code} at ${degrees}°`).toBeGreaterThan(Math.SQRT1_2 - 1e-9);
      return direction;
    });
    expect(new Set(directions).size).toBe(4);
  }
});
