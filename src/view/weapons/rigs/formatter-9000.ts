import { gauge, gunOn, screws, strip } from './fittings';
import type { Rig } from './joint';
import { path, sector } from './shapes';

const SPINDLE = [-9, 24] as const;
const IRIS = [-28, 12] as const;
const PIVOT = [8, 10] as const;
/** Degrees that the platters have turned. They look the same every half turn. */
const SPIN = {
  idle: [0, 30, 60, 90, 120, 150, 180],
  charge: [10, 45, 85, 130, 180, 235, 295, 360],
  fire: [430, 500, 570, 640, 705, 765],
  cooldown: [820, 875, 925, 970, 1010, 1048, 1080],
};

/** An open hard disk. Its platters spin up, the arm sweeps them clean, and an iris opens on the emitter. */
export function formatter9000(): Rig {
  const { root, body, trigger } = gunOn(3);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 1, 0] });
  body.move('charge', { x: [0, 0, 0, 0, 1, 0, 1, 0] }).move('fire', { x: [0, -1, 5, 4, 2, 1] });
  body.box('slate', [-26, 4, 14, 39], 3, { cut: 2 }).box('board', [-22, 1, 10, 4], 2);
  body.mark('gunmetal', 0, [-24, 6, 12, 37], 3);
  screws(body, 3.1, [-24, 37], [10, 37]);
  gauge(body, 4, [8, 23], [3, 2], [0, 3], 3.1)
    .move('charge', { fill: [0, 1, 1, 2, 2, 3, 3, 4] })
    .move('fire', { fill: [4, 4, 4, 2, 1, 0], glow: [3, 3, 3, 3, 2, 2] })
    .move('cooldown', { fill: [0, 0, 1, 2, 3, 4] });

  body.disc('steel', 3.4, 13.2, [SPINDLE[0] + 2, SPINDLE[1] - 2], { fine: true });
  body.disc('steel', 4.3, 12.6, SPINDLE, { bold: true });
  const platters = body.joint([...SPINDLE, 0]);
  for (const state of ['idle', 'charge', 'fire', 'cooldown'] as const) platters.move(state, { pitch: SPIN[state] });
  for (const turn of [135, 315]) {
    platters.mark('steel', 2, sector(SPINDLE, 4, 12.2, turn - 30, turn + 30), 4.3);
    platters.mark('steel', 3, sector(SPINDLE, 4, 12.2, turn - 11, turn + 11), 4.35);
    platters.mark('steel', 0, sector(SPINDLE, 4, 12.2, turn + 82, turn + 98), 4.3);
  }
  body.disc('gunmetal', 4.8, 4.4, SPINDLE, { tone: 1, fine: true });
  body
    .joint()
    .disc('lamp', 5.2, 2, SPINDLE, { fine: true })
    .move('fire', { glow: [3, 3, 3, 2, 1, 0] })
    .move('cooldown', { glow: [0, 0, 1, 1, 2, 2] });

  const arm = body
    .joint([...PIVOT, 0])
    .move('idle', { pitch: [0, 5, 9, 3, -6, -4] })
    .move('charge', { pitch: [-8, 10, -4, 16, 2, 20, 8, 24] })
    .move('fire', { pitch: [26, 14, -14, -16, -14, -16] })
    .move('cooldown', { pitch: [-16, -14, -10, -6, -3, 0] });
  arm
    .plate('brass', path(7, 7, 10, 13, -9, 15.5, -9, 13.5), [4.9, 5.5], { bold: true })
    .box('lamp', [-12, 13, -9, 16], [4.9, 5.5], { bold: true });
  body.disc('brass', 5.7, 3.6, PIVOT, { fine: true }).disc('gunmetal', 5.9, 1.5, PIVOT, { fine: true });
  strip(body, [-6, 7], 3.2);

  body.tube('steel', path(-42, 4.4, -40, 4.4, -34, 3), IRIS[1]);
  body.disc('brass', 4.4, 9.3, IRIS, { bold: true }).disc('gunmetal', 4.5, 7.9, IRIS, { tone: -1, fine: true });
  body
    .joint()
    .disc('lamp', 4.6, 6.8, IRIS, { fine: true })
    .rod('lamp', [-42.4, -42], 3, IRIS[1], { fine: true })
    .move('charge', { glow: [1, 1, 2, 2, 2, 2, 3, 3] })
    .move('fire', { glow: [3, 3, 3, 3, 2, 1] })
    .move('cooldown', { glow: [0, 0, 1, 1, 1, 2] });
  const [x, y] = IRIS;
  for (let blade = 0; blade < 6; blade++) {
    body
      .joint([x, y, 0], { pitch: blade * 60 })
      .joint([x + 7, y, 0])
      .mark(
        'gunmetal',
        1 + 2 * (blade % 2),
        path(x + 7, y - 3.6, x + 7, y + 3.6, x + 3, y + 4.4, x + 1.6, y - 1.2),
        4.65 + blade / 50,
      )
      .move('charge', { stretch: [1.2, 1.3, 1.1, 1, 0.9, 0.8, 0.7, 0.6] })
      .move('fire', { stretch: [0.5, 0.7, 0.05, 0.1, 0.2, 0.3] })
      .move('cooldown', { stretch: [0.4, 0.55, 0.7, 0.85, 1.1, 1] });
  }
  body.tailLight(14, [9, 33], 2.2);
  return { root, tip: { joint: body, at: [-37, 12, 0] } };
}
