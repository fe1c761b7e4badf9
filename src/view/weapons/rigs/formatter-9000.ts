import { gauge, gunOn, screws } from './fittings';
import type { Rig } from './joint';
import { path, sector } from './shapes';

const SPINDLE = [-9, 22] as const;
const PIVOT = [8, 10] as const;
/** Degrees that the platters have turned. They look the same every half turn. */
const SPIN = {
  idle: [0, 30, 60, 90, 120, 150, 180],
  charge: [10, 45, 85, 130, 180, 235, 295, 360],
  fire: [430, 500, 570, 640, 705, 765],
  cooldown: [820, 875, 925, 970, 1010, 1048, 1080],
};

/** An open hard disk. Its platters spin up, the arm sweeps them clean, and an iris lets the nothing out. */
export function formatter9000(): Rig {
  const { root, body, trigger } = gunOn(3);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 1, 0] });
  body.move('charge', { x: [0, 0, 0, 0, 1, 0, 1, 0] }).move('fire', { x: [0, -1, 5, 4, 2, 1] });
  body.box('slate', [-26, 4, 14, 39], 3, { cut: 2 }).box('board', [-22, 1, 10, 4], 2);
  body.mark('gunmetal', 0, [-24, 6, 12, 37], 3);
  screws(body, 3.1, [-24, 37], [10, 37], [-24, 8]);
  gauge(body, 4, [8, 22], [3, 2], [0, 3], 3.1)
    .move('charge', { fill: [0, 1, 1, 2, 2, 3, 3, 4] })
    .move('fire', { fill: [4, 4, 4, 2, 1, 0], glow: [3, 3, 3, 3, 2, 2] })
    .move('cooldown', { fill: [0, 0, 1, 2, 3, 4] });

  body.disc('steel', 3.4, 14.6, [SPINDLE[0] + 0.5, SPINDLE[1] - 1], { tone: -1, fine: true });
  body.disc('steel', 4.3, 14, SPINDLE, { fine: true });
  const platters = body.joint([...SPINDLE, 0]);
  for (const state of ['idle', 'charge', 'fire', 'cooldown'] as const) platters.move(state, { pitch: SPIN[state] });
  for (const turn of [135, 315]) {
    platters.mark('steel', 2, sector(SPINDLE, 4, 13, turn - 30, turn + 30), 4.3);
    platters.mark('steel', 3, sector(SPINDLE, 4, 13, turn - 11, turn + 11), 4.35);
    platters.mark('steel', 0, sector(SPINDLE, 4, 13, turn + 78, turn + 102), 4.3);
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
  arm.plate('brass', path(7, 7, 10, 13, -9, 15.5, -9, 13.5), [6.3, 7]).box('lamp', [-12, 13, -9, 16], [6.3, 7]);
  body.disc('copper', 7.4, 3.4, PIVOT);

  body.tube('gunmetal', path(-31, 8, -28, 8, -25, 6), 12, { tone: 1 }).rod('brass', [-31, -29], 8.6, 12);
  body
    .joint()
    .tube('lamp', path(-37, 2, -35, 4.4, -31, 5.6), 12, { fine: true })
    .move('charge', { glow: [1, 1, 1, 2, 2, 2, 3, 3] })
    .move('fire', { glow: [3, 3, 3, 3, 2, 1] })
    .move('cooldown', { glow: [0, 0, 1, 1, 1, 2] });
  for (let roll = 0; roll < 360; roll += 60) {
    body
      .joint([-31, 12, 0], { roll })
      .joint([-31, 19, 0])
      .plate('steel', path(-31, 18, -31, 20.4, -36, 19, -40, 15, -35, 17), 2)
      .move('charge', { pitch: [-8, -10, 0, 8, 16, 24, 32, 38] })
      .move('fire', { pitch: [44, 52, 72, 68, 60, 50] })
      .move('cooldown', { pitch: [42, 34, 24, 14, 6, 0] });
  }
  return { root, tip: { joint: body, at: [-37, 12, 0] } };
}
