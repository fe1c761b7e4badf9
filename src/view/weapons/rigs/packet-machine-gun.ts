import { gauge, gunOn, screws, strip } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

const PORT = ['######', '######', '######', ' #### ', '  ##  '];
/** Pixels from one packet of the belt to the next. */
const LINK = 6;

/** A network switch feeds a belt of packets to a bolt, which cycles three times a loop. */
export function packetMachineGun(): Rig {
  const { root, body, trigger } = gunOn(6);
  trigger.move('fire_loop', { x: [2, 2, 2, 2, 2, 2] });
  body.move('fire_loop', { x: [2, 0, 2, 1, 2, 0] });
  body.plate('board', path(-23, 7, -21, 5, 8, 5, 10, 7, 10, 21, -20, 21, -23, 18), 3);
  body.plate('gunmetal', path(9, 9, 12, 9, 14, 3, 16, 3, 16, 19, 9, 19), 2, { tone: 1 });
  body.mark('gunmetal', -1, [-14, 14, 7, 18], 3).mark('gunmetal', -1, [-11, 8, 4, 12], 3);
  gauge(body, 4, [-10, 9], [2, 2], [3.5, 0], 3)
    .move('fire_loop', { pulse: [0, 1, 2, 3, 2, 1], glow: [1, 1, 1, 1, 1, 1] })
    .move('reload', { fill: [0, 0, 0, 0, 1, 2, 3, 4] });
  screws(body, 3, [6, 10]);

  body.plate('gunmetal', path(-14, 21, -11, 28, 3, 28, 5, 21, 2, 21, 1, 25, -9, 25, -11, 21), 1.4, { tone: 1 });
  body.rod('leather', [-9, 1], 2.2, 27, { tone: 1 });
  body
    .joint()
    .box('steel', [-13, 14, -3, 18], 3.6, { fine: true })
    .box('brass', [-6, 13, -2, 19], 5, { cut: 1, fine: true })
    .move('fire_loop', { x: [8, 0, 8, 1, 8, 0] })
    .move('reload', { x: [3, 8, 8, 8, 8, 9, 0, 0] });

  const barrel = body.joint().move('fire_loop', { x: [2, -1, 2, -1, 2, -1] });
  barrel
    .rod('gunmetal', [-38, -20], 3.9, 13, { tone: 1 })
    .paint('gunmetal', [-36, 16], 3.9, ['## ## ## ##', '## ## ## ##']);
  barrel.rod('steel', [-41, -38], 3, 13).box('brass', [-37, 16, -35, 20], 1);
  barrel
    .joint()
    .rod('lamp', [-41.6, -41], 2.2, 13, { fine: true })
    .move('fire_loop', { glow: [3, 1, 3, 1, 3, 1] });

  const feed = body.joint().move('reload', { y: [-1, -4, -7, -7, -3, 1, 0, 0] });
  feed.box('gunmetal', [-22, -6, -16, 14], 3.2, { fine: true });
  const belt = feed
    .joint()
    .move('fire_loop', { y: [0, 2, 4, 6, 8, 10, 2 * LINK] })
    .move('reload', { y: [0, -1, -3, 0, 2, 3, 2, 0] });
  for (let y = -15; y < 8; y += LINK) {
    belt
      .box('ivory', [-23, y, -15, y + 5], 3.8, { bold: true })
      .paint('ivory', [-22, y + 4], 3.8, ['0    0', ' 0  0', '  00']);
  }
  body.box('brass', [-24, 8, -14, 22], 4.1, { cut: 1 });
  body.paint('brass', [-22, 18], 4.1, ['  00', ' 0000', '000000', '  00', '  00', '  00']);
  strip(body, [-6, 20], 3);

  feed.box('slate', [-40, -18, -14, -3], 4.1, { cut: 1 });
  for (let port = 0; port < 3; port++) {
    const left = -38 + port * 8;
    feed
      .mark('steel', 2, [left - 1, -16, left + 7, -9], 4.1)
      .paint('steel', [left, -10], 4.2, PORT)
      .paint('brass', [left + 1, -10], 4.3, ['2222']);
  }
  feed.mark('gunmetal', -1, [-39, -8, -15, -4], 4.1);
  gauge(feed, 6, [-38, -7], [2, 2], [4, 0], 4.1)
    .move('fire_loop', { pulse: [0, 1, 2, 3, 4, 5], glow: [1, 1, 1, 1, 1, 1] })
    .move('reload', { fill: [0, 0, 1, 3, 5, 6, 6, 6] });
  body.tailLight(16, [5, 17], 1.6);
  return { root, tip: { joint: body, at: [-33, 13, 0] } };
}
