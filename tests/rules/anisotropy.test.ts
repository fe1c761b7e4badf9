import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Anisotropy } from '../../src/view/anisotropy';

const frames = (rate, count) => Array(count).fill(1 / rate);

function wanting(wanted = true) {
  const anisotropy = new Anisotropy();
  anisotropy.want(wanted);
  return anisotropy;
}

/** Whether each of these frames is drawn with the filtering. */
const draw = (anisotropy, ...runs) =>
  runs.flat().map((elapsed) => {
    const { isOn } = anisotropy;
    anisotropy.countFrame();
    anisotropy.time(elapsed);
    return isOn;
  });

test.each([30, 60, 144])('a device that shows %i frames a second earns it with twenty', (rate) => {
  expect(draw(wanting(), frames(rate, 60)).indexOf(true)).toBe(20);
});

test('a quality that does without it never has it', () => {
  const anisotropy = wanting(false);
  anisotropy.grant();
  expect(draw(anisotropy, frames(60, 60))).not.toContain(true);
});

test('slow frames never earn it, though the browser runs some frames ahead of the renderer between them', () => {
  const burst = fc.tuple(fc.nat(18), fc.double({ min: 0.04, max: 60, noNaN: true }));
  fc.assert(
    fc.property(fc.array(burst, { minLength: 1 }), (bursts) => {
      expect(draw(wanting(), ...bursts.map(([ahead, slow]) => [...frames(60, ahead), slow]))).not.toContain(true);
    }),
    { seed: 1 },
  );
});

test('the quick frames of a paused game, which draws nothing, don’t earn it', () => {
  const anisotropy = wanting();
  for (const elapsed of frames(60, 600)) anisotropy.time(elapsed);
  expect(anisotropy.isOn).toBe(false);
});

test('once earned it outlasts a stall, so the picture never flickers, but not a change of quality', () => {
  const anisotropy = wanting();
  draw(anisotropy, frames(60, 20));
  expect(draw(anisotropy, frames(2, 3))).toEqual([true, true, true]);
  anisotropy.want(true);
  expect(draw(anisotropy, frames(60, 60)).indexOf(true)).toBe(20);
});
