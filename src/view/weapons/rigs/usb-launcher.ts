import { gauge, gunOn, vents } from './fittings';
import type { Joint, Rig } from './joint';
import { path } from './shapes';

/** A thumb drive, plug first, whose back is at x = 0. */
function drive(on: Joint, y: number): Joint {
  const stick = on.joint([0, y, 0]);
  stick
    .box('steel', [-23, y - 3, -14, y + 3], 1.4, { tone: 1 })
    .paint('steel', [-21, y + 2], 1.4, ['##', '', '', '##']);
  stick.box('lamp', [-15, y - 4, 0, y + 4], 1.45, { tone: -1, bold: true });
  stick.mark('lamp', 2, [-15, y - 2, 0, y + 4], 1.45).paint('lamp', [-14, y + 3], 1.5, ['333333']);
  return stick.mark('lamp', 0, [-8, y - 1, -4, y + 1], 1.5);
}

/** A cradle throws thumb drives down two rails, and a rack above drops the next one in. */
export function usbLauncher(): Rig {
  const { root, body, trigger } = gunOn(1);
  trigger.move('fire', { x: [2, 2, 2, 1, 0, 0] });
  body.move('fire', { x: [0, 1, 4, 2, 1, 0] });
  body.plate('ivory', path(1, 0, 14, 0, 17, 3, 17, 15, 13, 19, 1, 19), 4);
  body.box('gunmetal', [-14, -1, 12, 3], 3, { tone: 1 }).box('gunmetal', [-31, 3, 1, 15], 0.3, { tone: -1 });
  vents(body, 'ivory', [7, 16], 4, [4, 4]);
  gauge(body, 3, [5, 6], [2, 3], [3, 0], 4.1)
    .move('fire', { fill: [3, 3, 0, 1, 2, 3] })
    .move('reload', { fill: [0, 0, 0, 0, 1, 2, 3, 3] });
  body.mark('gunmetal', -1, [4, 5, 14, 10], 4);

  for (const way of [1, -1]) {
    const across = (...points: number[]) => path(...points).map(([x, y]) => [x, 9 + way * y] as const);
    const rail = body
      .joint([0, 9 + way * 7, 0])
      .move('fire', { y: [0, 1, 2, 1, 0, 0].map((y) => y * way), x: [1, -3, -2, 0, 0, 0] })
      .move('reload', { x: [2, 4, 4, 4, 4, 4, 2, 0] });
    rail.plate('gunmetal', across(2, 6, -27, 6, -27, 10, 2, 10), 2, { tone: 1, bold: true });
    rail.plate('brass', across(-27, 5, -37, 5, -37, 7, -32.9, 11, -27, 11), 2.3);
    gauge(rail, 4, [-9, 8 + way * 8], [3, 2], [-5, 0], 2).move('fire', {
      pulse: [0, 3, 5, 5, 5, 5],
      glow: [2, 2, 0, 1, 1, 2],
    });
  }

  const cradle = body
    .joint()
    .move('fire', { x: [2, -13, -13, -1, 0, 0] })
    .move('reload', { x: [-6, -2, 2, 2, 2, 2, -2, 0] });
  cradle.box('brass', [-3, 4, 1, 14], 3).rod('steel', [1, 14], 1.6, 9, { fine: true });

  drive(body, 9)
    .move('fire', { x: [2, -13, -16, -16, -16, -16, -16], size: [1, 1, 0, 0, 0, 0, 0] })
    .move('reload', { size: [0, 0, 0, 0, 1, 1, 1, 1], y: [9, 9, 9, 9, 3, 0, 0, 0], x: [0, 0, 0, 0, 0, 0, -2, 0] });

  const rack = body
    .joint([8, 19, 0])
    .move('reload', { y: [2, 5, 6, 3, -1, 0, 0, 0], pitch: [0, 14, 27, 14, 0, 0, 0, 0] });
  rack.pole('steel', [10, 22], 2, 5).box('ivory', [-1, 20, 7, 39], 3, { cut: 1 });
  rack.box('brass', [-6, 38, 8, 41], 2);
  for (const y of [23, 32]) rack.mark('gunmetal', 0, [1, y, 4, y + 4], 3);
  drive(rack, 25)
    .move('fire', { y: [0, 0, 0, -13, -16, -16, -16] })
    .move('reload', { stretch: [0.1, 0.5, 1, 1, 1, 1, 1, 1] });
  drive(rack, 34)
    .move('fire', { y: [0, 0, 0, -4, -9, -9, -9] })
    .move('reload', { stretch: [0.1, 0.1, 0.6, 1, 1, 1, 1, 1] });
  // It takes the top place as the others move down, so a shot ends with the rack as it began.
  const spare = rack
    .joint([0, 34, 0], { size: 0 })
    .move('fire', { size: [0, 0, 0, 0, 1, 1, 1], stretch: [0, 0, 0, 0, 0.5, 1, 1] });
  drive(spare, 34);

  body.tailLight(17, [4.5, 13.5], 3);
  rack.tailLight(7, [23, 35], 2);
  return { root, tip: { joint: body, at: [-29, 9, 0] } };
}
