import { Color } from 'three';
import { expect, test } from 'vitest';
import { PRESSES } from '../../../src/content/siege/hazards';
import { seconds } from '../../../src/content/time';
import { createSiege } from '../../../src/sim/siege/create';
import { readLink } from '../../../src/storage/link';
import { createWeather } from '../../../src/view/look/weather';
import { Presses } from '../../../src/view/siege/hazards/presses';
import { Mark } from '../../../src/view/siege/paint/marks';

const presses = new Presses(createWeather());
presses.open(createSiege(readLink('mode=siege&stage=foundry').setup));

/** The size of each mark that shows at a tick, and how much redder than blue a hammer is. */
function lookAt(tick) {
  const sizes = {};
  const canvas = {
    paint(mark, _x, _y, _z, size, _colour, alpha) {
      if (alpha > 0) sizes[mark] = size;
    },
  };
  presses.update(tick, { signs: canvas, marks: canvas, ground: { paint() {} } });
  const tint = new Color();
  presses.hammers.getColorAt(0, tint);
  return { ring: sizes[Mark.ring], cross: sizes[Mark.cross], heat: tint.r - tint.b };
}

test('a press is hot when it has fallen, has a closing ring while it waits, and a cross as it warns', () => {
  const { period, warning } = PRESSES;
  const [fallen, raised, late, ripe] = [0, seconds(3), period - warning - 1, period - warning + 1].map((since) =>
    lookAt(period + since),
  );
  expect(fallen).toMatchObject({ ring: undefined, cross: undefined });
  expect(fallen.heat).toBeGreaterThan(1);
  expect(raised).toMatchObject({ cross: undefined, heat: 0 });
  expect(late.ring).toBeLessThan(raised.ring);
  expect(ripe).toEqual({ ring: undefined, cross: expect.any(Number), heat: 0 });
  expect(lookAt(0).heat, 'none has fallen as a siege opens').toBe(0);
});
