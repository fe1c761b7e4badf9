import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Gamepads } from '../../src/input/gamepads';
import { rumbleOf } from '../../src/input/rumble';
import { Stick } from '../../src/input/stick';

const STILL = { direction: null, fire: false };

describe('a stick', () => {
  test('rests inside its dead zone, and outside it drives within 52° of where it points', () => {
    const angles = { east: 0, south: 90, west: 180, north: 270 };
    const leans = fc.array(fc.tuple(fc.integer({ min: 0, max: 359 }), fc.constantFrom(0, 0.29, 0.31, 1, 3)));
    fc.assert(
      fc.property(leans, (all) => {
        const stick = new Stick();
        for (const [degrees, travel] of all) {
          stick.lean(Math.cos((degrees * Math.PI) / 180) * travel, Math.sin((degrees * Math.PI) / 180) * travel);
          const { direction } = stick.read(0);
          if (travel < 0.3) expect(direction).toBeNull();
          else expect(Math.abs(((angles[direction] - degrees + 540) % 360) - 180)).toBeLessThan(52);
        }
      }),
      { seed: 1 },
    );
  });

  test('keeps its direction while a thumb trembles on the diagonal', () => {
    const stick = new Stick();
    const ways = [
      [1, 0],
      [0.7, 0.72],
      [0.72, 0.7],
      [0.5, 0.9],
      [0.72, 0.7],
    ].map((lean) => {
      stick.lean(...lean);
      return stick.way;
    });
    expect(ways).toEqual(['right', 'right', 'right', 'down', 'down']);
  });

  test('a flick and a tap between two ticks count for one', () => {
    const stick = new Stick();
    stick.lean(0, -1);
    stick.trigger(true);
    stick.lean(0, 0);
    stick.trigger(false);
    expect([stick.read(0), stick.read(0)]).toEqual([{ direction: 'north', fire: true }, STILL]);
  });

  test('a tap of the weapon counts for one tick too, and leaves a held gun firing', () => {
    const stick = new Stick();
    stick.trigger(true, 'fire');
    stick.trigger(true, 'weapon');
    stick.trigger(false, 'weapon');
    expect([stick.read(0), stick.read(0)]).toEqual([
      { ...STILL, fire: true, weapon: true },
      { ...STILL, fire: true },
    ]);
  });
});

describe('gamepads, mocked', () => {
  const pad = (index, down = [], axes = [0, 0, 0, 0]) => ({
    index,
    axes,
    buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
  });
  function plug(...frames) {
    const listener = { pressed: vi.fn(), nudged: vi.fn(() => true), unplugged: vi.fn() };
    const gamepads = new Gamepads(listener);
    for (const [index, states] of frames.entries()) gamepads.update(states, index * 100);
    return { ...listener, places: gamepads.places };
  }

  test('each keeps its place when the other is unplugged, and a third waits for one', () => {
    const { places, unplugged } = plug([pad(3)], [pad(1), pad(2), pad(3)], [null, pad(1), pad(2)]);
    expect(places.map(({ state }) => state.index)).toEqual([2, 1]);
    expect(unplugged).toHaveBeenCalledTimes(1);
  });

  test('two of one make that return in the other order have their own places, by their indexes', () => {
    const [first, second] = [0, 1].map((index) => ({ ...pad(index), id: 'twin' }));
    expect(plug([first, second], [], [null, second]).places.map((held) => held?.state)).toEqual([undefined, second]);
  });

  test('two makes that return under each other’s indexes have their own places, and a stranger takes the first', () => {
    const make = (id, index) => ({ ...pad(index), id });
    const makes = (...frames) => plug([make('a', 0), make('b', 1)], [], ...frames).places.map((held) => held?.state.id);
    expect(makes([make('b', 0)], [make('b', 0), make('a', 1)])).toEqual(['a', 'b']);
    expect(makes([null, make('c', 1)])).toEqual(['c', undefined]);
  });

  test('the press that wakes one does nothing, and a held button is one press', () => {
    const { pressed, places } = plug([pad(0, [9])], [pad(0, [9])], [pad(0)], [pad(0, [3])], [pad(0, [3])]);
    expect(pressed.mock.calls).toEqual([['camera', places[0]]]);
  });

  test('the cross overrules the stick, and a trigger fires', () => {
    const { places } = plug([pad(0)], [pad(0)], [pad(0, [14, 7], [1, 0, 0.1, 0])]);
    expect(places[0].stick.read(0)).toEqual({ direction: 'west', fire: true });
    expect(places[0].look).toEqual({ x: 0, y: 0 });
  });

  test('a press that is used up fires no shot and stops a direction repeating, and the next press is as ever', () => {
    const listener = { pressed: vi.fn().mockReturnValueOnce(true), nudged: vi.fn(() => true) };
    const gamepads = new Gamepads(listener);
    const fires = [[], [13], [13, 2], [13, 2], [13], [13, 2]].map((down, index) => {
      gamepads.update([pad(0, down)], index * 300);
      return gamepads.places[0].stick.read(0).fire;
    });
    expect(fires).toEqual([false, false, false, false, false, true]);
    expect(listener.nudged).toHaveBeenCalledTimes(1);
  });

  test('B works the weapon while another button fires', () => {
    const { places } = plug([pad(0)], [pad(0)], [pad(0, [1, 7])]);
    expect(places[0].stick.read(0)).toEqual({ direction: null, fire: true, weapon: true });
  });

  test.each([
    ['closed a cursor', () => true],
    ['resumed the game', (_, held) => held.release()],
  ])('the B that %s leaves the weapon alone until it is pressed again', (_, firstPress) => {
    const gamepads = new Gamepads({ pressed: vi.fn().mockImplementationOnce(firstPress) });
    const pulls = [[], [], [1], [1], [], [1]].map((down, index) => {
      gamepads.update([pad(0, down)], index * 100);
      return !!gamepads.places[0].stick.read(0).weapon;
    });
    expect(pulls).toEqual([false, false, false, false, false, true]);
  });

  test('a heavy weapon rumbles in its own player’s hands, and a light one in nobody’s', () => {
    const felt = (weapon, seat) => rumbleOf({ type: 'weaponFired', weapon, seat }, { seat: 0 });
    expect([felt('kernel_cannon', 0), felt('debug_hammer', 0)]).toEqual([
      [0.7, 120],
      [0.7, 120],
    ]);
    expect([felt('kernel_cannon', 1), felt('packet_machine_gun', 0)]).toEqual([null, null]);
  });

  test('a held direction repeats in a menu, after a pause', () => {
    const held = (frames) => plug([pad(0)], ...Array(frames).fill([pad(0, [13])])).nudged.mock.calls.length;
    expect([held(4), held(5), held(7)]).toEqual([1, 2, 3]);
  });

  test.each([
    ['moved nothing', false, () => {}],
    ['was held as the screen changed', true, (held) => held.release()],
  ])('a direction that %s drives on, and nudges again only when it is pushed anew', (_, moved, interrupt) => {
    const nudged = vi.fn(() => true).mockReturnValueOnce(moved);
    const gamepads = new Gamepads({ nudged });
    const hold = (down, now) => gamepads.update([pad(0, down)], now);
    hold([], 0);
    hold([13], 100);
    interrupt(gamepads.places[0]);
    hold([13], 2000);
    expect(nudged).toHaveBeenCalledTimes(1);
    expect(gamepads.places[0].stick.read(0).direction).toBe('south');
    hold([], 2100);
    hold([13], 2200);
    hold([13], 2700);
    expect(nudged).toHaveBeenCalledTimes(3);
  });
});
