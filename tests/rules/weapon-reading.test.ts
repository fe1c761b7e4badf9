import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipOf } from '../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { turnOver } from '../../src/sim/weapons/cycle';
import { createMount, ticksOf } from '../../src/sim/weapons/mount';
import { readingOf } from '../../src/ui/weapons/hud/reading';

test('a gauge stays within its ends, and reads ready exactly when the button would work', () => {
  const presses = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 200 })), { maxLength: 8 });
  const property = fc.property(fc.constantFrom(...WEAPON_IDS), presses, (weapon, held) => {
    const mount = createMount(weapon);
    for (const [down, ticks] of held) for (let tick = 0; tick < ticks; tick++) turnOver(mount, down);
    const { fill, status, ammo } = readingOf(mount);
    expect(Math.min(fill, 1 - fill)).toBeGreaterThanOrEqual(0);
    expect(status === 'ready').toBe(mount.state === 'idle' && mount.recharge === 0);
    if (status === 'ready' && ammo === null) expect(fill).toBe(1);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('a reload fills the gauge from the shots that were left', () => {
  const ticks = ticksOf(clipOf('bit_pistol', 'reload')) / 2;
  const mount = { ...createMount('bit_pistol'), ammo: 4 };
  expect(readingOf(mount)).toMatchObject({ fill: 0.5, ammo: 4, status: 'ready' });
  expect(readingOf({ ...mount, state: 'reload', ticks })).toMatchObject({ fill: 0.75, frame: 4, status: 'reloading' });
});
