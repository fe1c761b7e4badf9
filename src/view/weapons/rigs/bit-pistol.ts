import { gauge, gunOn, screws, vents } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** A slide cut from a computer's case, a display that counts in binary, and a stick of memory for a magazine. */
export function bitPistol(): Rig {
  const { root, body: gun, trigger } = gunOn(5);
  root.move('fire', { pitch: [0, 0, 10, 0, 0, 0] });
  gun
    .move('fire', { x: [0, 3, 2, 2, 1, 0] })
    .move('reload', { y: [0, 0, 0, 0, 1, 0, 0, 0], x: [0, 1, 1, 1, 1, 1, -1, 0] });
  trigger.move('fire', { x: [2, 2, 2, 1, 0, 0] });
  gun.box('slate', [-19, 4, 13, 10], 4, { cut: 1 });
  gun.mark('gunmetal', -1, [-16, 6, -3, 8], 4);
  gauge(gun, 4, [-15, 6], [2, 2], [3, 0], 4)
    .move('fire', { fill: [4, 0, 1, 2, 3, 4] })
    .move('reload', { fill: [0, 0, 0, 0, 1, 2, 3, 4] });
  screws(gun, 4, [8, 8]);

  gun.tube('steel', path(-20, 2.8, 0, 2.8), 13);
  gun.tube('brass', path(-23, 3.8, -22, 4.6, -19, 4.6), 13);
  gun
    .joint()
    .tube('lamp', path(-23.2, 2.4, -23, 2.4), 13)
    .move('fire', { glow: [3, 3, 3, 1, 1, 2] });

  const slide = gun
    .joint()
    .move('fire', { x: [0, 8, 6, 2, 0, 0] })
    .move('reload', { x: [4, 7, 7, 7, 7, 8, 1, 0] });
  slide.plate('ivory', path(-18, 10, 15, 10, 15, 17, 12.9, 19, -15.9, 19, -18, 17), 5);
  vents(slide, 'ivory', [6, 17], 5, [4, 5]);
  slide.mark('gunmetal', -1, [-14, 13, 2, 16], 5);
  slide
    .joint()
    .paint('lamp', [-13, 15], 5.1, ['33222222221111'])
    .move('fire', { glow: [3, 3, 1, 0, 1, 1] })
    .move('reload', { glow: [1, 0, 0, 0, 0, 1, 3, 3] });
  slide.box('brass', [-15, 19, -12, 22], 1);

  const display = slide
    .joint([12, 19, 0])
    .move('fire', { pitch: [0, 0, -10, 0, 0, 0], y: [0, 0, 2, 3, 1, 0], x: [0, -2, 0, 1, 0, 0] })
    .move('reload', { y: [1, 3, 3, 3, 3, 3, 1, 0] });
  display.box('brass', [-2, 15, 0, 22], 2).box('brass', [8, 15, 10, 22], 2);
  display.box('slate', [-6, 21, 13, 32], 4, { cut: 1 });
  display.mark('gunmetal', -1, [-4, 23, 11, 30], 4);
  const bits = [
    { rest: 0, fire: [0, 3, 2, 0, 0, 0], reload: [2, 2, 2, 2, 2, 2, 0, 0] },
    { rest: 2, fire: [2, 3, 0, 2, 0, 2], reload: [0, 2, 2, 2, 2, 0, 0, 2] },
    { rest: 0, fire: [2, 3, 2, 0, 2, 0], reload: [2, 0, 2, 2, 0, 2, 0, 0] },
  ];
  for (const [i, { rest, fire, reload }] of bits.entries()) {
    // The stroke of a 1 is always lit, and the rest of a 0 comes and goes.
    display.mark('lamp', 2, [4 * i, 24, 4 * i + 1, 29], 4.1);
    display
      .joint(undefined, { glow: rest })
      .paint('lamp', [4 * i - 2, 29], 4.1, ['22', '2', '2', '2', '22'])
      .move('fire', { glow: fire })
      .move('reload', { glow: reload });
  }

  const memory = root.joint().move('reload', { y: [-2, -7, -10, -4, 2, 0, 0, 0] });
  memory.box('board', [-1, -18, 7, -10], 1).box('board', [-1, -10, 5, -3], 1);
  memory.paint('brass', [0, -16], 1, ['2 2 2', '2 2 2']);
  for (const y of [-8, -12]) memory.mark('gunmetal', 0, [0, y, 4, y + 3], 1);

  display.tailLight(13, [23.5, 29.5], 3);
  return { root, tip: { joint: gun, at: [-23, 13, 0] } };
}
