import { gunOn } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** Where the glass begins, and how much of it a full dose fills. */
const [NECK, DOSE] = [-20, 18];
/** Pixels that the plunger is pushed in. */
const PUSHED = { fire: [-1, 4, 10, 10, 10, 10, 10], reload: [10, 10, 8, 6, 3, 1, -1, 0] };

/** A syringe on a pistol's grip, which draws its dose from three capsules. */
export function sqlInjector(): Rig {
  const { root, body, trigger } = gunOn(1);
  trigger.move('fire', { x: [1, 2, 2, 2, 1, 0] });
  body.move('fire', { x: [1, 0, -2, 2, 1, 0] });
  body.plate('ivory', path(-19, 5, -15, 0, 6, 0, 6, 5), 3);
  body.rod('glass', [NECK, 4], 6.2, 11);
  body.tube('steel', path(-26, 2.4, -22, 6.8, NECK + 1, 6.8), 11);
  body.rod('steel', [1, 4], 6.8, 11).box('ivory', [4, 1, 7, 23], 3, { cut: 1 });
  body.paint('ivory', [-18, 16], 6.6, ['3 3 3 3 3 3 3 3', '3   3   3   3']);

  const needle = body
    .joint()
    .move('fire', { x: [2, -2, -5, -4, -1, 0] })
    .move('reload', { x: [1, 3, 3, 3, 3, 3, 1, 0] });
  needle.rod('brass', [-28, -22], 2.4, 11).plate('steel', path(-40, 10, -27, 10, -27, 12, -37, 12), 0.8, { tone: 1 });

  const dose = body.joint([NECK, 11, 0]).rod('lamp', [NECK, NECK + DOSE], 6.3, 11);
  const plunger = body.joint().rod('gunmetal', [-3, -1], 6.5, 11, { fine: true });
  plunger.rod('steel', [0, 16], 1.8, 11).rod('brass', [15, 17], 5.4, 11);
  for (const state of ['fire', 'reload'] as const) {
    dose.move(state, { stretch: PUSHED[state].map((by) => 1 - (by * 1.6) / DOSE) });
    plunger.move(state, { x: PUSHED[state].map((by) => -by * 0.8) });
  }
  dose.move('fire', { glow: [2, 3, 3, 2, 1, 1] });

  body.box('slate', [-18, 17, 1, 20], 3);
  for (let i = 0; i < 3; i++) {
    const x = -14.5 + i * 6;
    const sunk = (frame: number) => (frame === 2 * i + 1 ? -4 : frame === 2 * i ? 2 : 0);
    const capsule = body
      .joint([x, 20, 0])
      .move('reload', { y: Array.from({ length: 8 }, (_, frame) => sunk(frame)) })
      .move('fire', { y: [0, -1, -3, -2 + i, i % 2, 0] });
    capsule.post('ivory', path(25, 2.5, 28, 2.5, 29.4, 1.2), x);
    capsule
      .joint()
      .pole('lamp', [17, 25], 2.4, x)
      .move('reload', { glow: Array.from({ length: 8 }, (_, frame) => (sunk(frame) < 0 ? 3 : 2)) });
  }
  return { root, tip: { joint: needle, at: [-36, 11, 0] } };
}
