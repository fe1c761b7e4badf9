import { gunOn, strip } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** Where the glass begins, and how much of it a full dose fills. */
const [NECK, DOSE] = [-20, 15];
/** Pixels that the plunger is pushed in. */
const PUSHED = { fire: [-1, 4, 10, 10, 10, 10, 10], reload: [10, 10, 8, 6, 3, 1, -1, 0] };

/** A syringe on a pistol's grip, which draws its dose from three capsules. */
export function sqlInjector(): Rig {
  const { root, body, trigger } = gunOn(1);
  trigger.move('fire', { x: [1, 2, 2, 2, 1, 0] });
  body.move('fire', { x: [1, 0, -2, 2, 1, 0] });
  body.plate('slate', path(-15, 6, -13, 0, 6, 0, 6, 6), 2);
  strip(body, [-9, 3], 2);
  body.box('glass', [NECK, 6, 3, 17], 3, { bold: true });
  body.plate('ivory', path(-27, 9, -23, 5, NECK, 5, NECK, 18, -23, 18, -27, 13), 3.4);
  body.box('ivory', [3, 1, 6, 23], 3.4, { bold: true });
  body.paint('lamp', [-18, 15], 3.3, ['0  0  0  0  0  0  0', '0  0  0  0  0  0  0', '0     0     0     0']);

  const needle = body
    .joint()
    .move('fire', { x: [2, -2, -5, -4, -1, 0] })
    .move('reload', { x: [1, 3, 3, 3, 3, 3, 1, 0] });
  needle.rod('brass', [-30, -24], 2.2, 11).plate('steel', path(-40, 10, -27, 10, -27, 12, -37, 12), 0.8, { tone: 1 });

  const dose = body.joint([NECK, 11, 0]).mark('lamp', 2, [NECK, 7, NECK + DOSE, 16], 3.1);
  dose.mark('lamp', 1, [NECK, 7, NECK + DOSE, 10], 3.15).mark('lamp', 3, [NECK, 15, NECK + DOSE, 16], 3.15);
  const plunger = body.joint().mark('gunmetal', 0, [-5, 7, -2, 16], 3.2);
  plunger.rod('steel', [-3, 16], 1.8, 11).box('ivory', [15, 5, 18, 17], 1.4);
  const shaft = body.joint([3, 11, 0]).mark('gunmetal', 2, [-2, 10, 3, 12], 3.15);
  for (const state of ['fire', 'reload'] as const) {
    dose.move(state, { stretch: PUSHED[state].map((by) => 1 - by / DOSE) });
    shaft.move(state, { stretch: PUSHED[state].map((by) => 1 + by / 5) });
    plunger.move(state, { x: PUSHED[state].map((by) => -by) });
  }
  dose.move('fire', { glow: [2, 3, 3, 2, 1, 1] });

  for (let i = 0; i < 3; i++) {
    const x = -15 + i * 7;
    const sunk = (frame: number) => (frame === 2 * i + 1 ? -4 : frame === 2 * i ? 2 : 0);
    const capsule = body
      .joint([x, 20, 0])
      .move('reload', { y: Array.from({ length: 8 }, (_, frame) => sunk(frame)) })
      .move('fire', { y: [0, -1, -3, -2 + i, i % 2, 0] });
    body.box('brass', [x - 2, 17, x + 2, 20], 1.45);
    capsule.box('brass', [x - 2, 26, x + 2, 28], 1.4);
    capsule
      .joint()
      .box('lamp', [x - 2, 17, x + 2, 26], 1.3, { tone: -1 })
      .mark('lamp', 2, [x - 2, 21, x + 1, 26], 1.3)
      .mark('lamp', 3, [x - 1, 22, x, 25], 1.4)
      .move('reload', { glow: Array.from({ length: 8 }, (_, frame) => (sunk(frame) < 0 ? 3 : 2)) });
  }
  plunger.tailLight(18, [6.5, 15.5], 1.2);
  return { root, tip: { joint: needle, at: [-36, 11, 0] } };
}
