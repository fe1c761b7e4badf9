import { gauge, gunOn, screws, vents } from './fittings';
import type { Joint, Rig } from './joint';
import { path } from './shapes';

/** A thumb drive, plug first, whose back is at x = 0. */
function drive(on: Joint, y: number): Joint {
  const stick = on.joint([0, y, 0]);
  stick
    .box('steel', [-23, y - 3, -14, y + 3], 1.4, { tone: 1 })
    .paint('steel', [-21, y + 2], 1.4, ['##', '', '', '##']);
  stick.box('lamp', [-15, y - 4, 0, y + 4], 2, { tone: -1, cut: 1 });
  stick.mark('lamp', 2, [-14, y - 2, -1, y + 3], 2).paint('lamp', [-13, y + 3], 2.1, ['33333']);
  return stick.mark('lamp', 0, [-10, y - 1, -4, y + 1], 2.1);
}

/** A cradle throws thumb drives down two rails, and a rack above drops the next one in. */
export function usbLauncher(): Rig {
  const { root, body, trigger } = gunOn(1);
  trigger.move('fire', { x: [2, 2, 2, 1, 0, 0] });
  body.move('fire', { x: [0, 1, 4, 2, 1, 0] });
  body.plate('ivory', path(1, 0, 14, 0, 17, 3, 17, 15, 13, 19, 1, 19), 4);
  body.box('slate', [-14, -1, 12, 3], 4.2);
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
    rail.plate('slate', across(2, 5, -27, 5, -27, 9, 2, 9), 3);
    rail.plate('brass', across(-26, 4, -34, 4, -34, 6, -30, 10, -26, 10), 3.2);
    gauge(rail, 4, [-9, 8 + way * 7], [3, 1], [-5, 0], 3).move('fire', {
      pulse: [0, 3, 5, 5, 5, 5],
      glow: [2, 2, 0, 1, 1, 2],
    });
  }

  const cradle = body
    .joint()
    .move('fire', { x: [2, -10, -16, -6, 0, 0] })
    .move('reload', { x: [-6, -2, 2, 2, 2, 2, -2, 0] });
  cradle.box('brass', [-3, 4, 1, 14], 3).rod('steel', [1, 16], 1.6, 9, { fine: true });
  const gone = [1, 1, 0, 0, 0, 0, 0];
  drive(body, 9)
    .move('fire', { x: [2, -10, -16, -16, -16, -16, -16], size: gone })
    .move('reload', { size: [0, 0, 0, 1, 1, 1, 1, 1], y: [9, 9, 9, 9, 3, 0, 0, 0], x: [0, 0, 0, 0, 0, 0, -2, 0] });

  const rack = body
    .joint([8, 19, 0])
    .move('reload', { y: [2, 5, 6, 3, -1, 0, 0, 0], pitch: [0, 14, 27, 14, 0, 0, 0, 0] });
  rack.pole('steel', [10, 22], 2, 5).box('slate', [-1, 19, 8, 39], 3, { cut: 1 });
  rack.box('brass', [-8, 38, 8, 40], 3);
  screws(rack, 3, [3, 35], [3, 25]);
  drive(rack, 24)
    .move('fire', { y: [0, 0, 0, -6, -15, -15, -15] })
    .move('reload', { stretch: [0.1, 0.5, 1, 1, 1, 1, 1, 1] });
  drive(rack, 33)
    .move('fire', { y: [0, 0, 0, -2, -7, -9, -9] })
    .move('reload', { stretch: [0.1, 0.1, 0.6, 1, 1, 1, 1, 1] });
  // It takes the top place as the others move down, so a shot ends with the rack as it began.
  const spare = rack.joint([0, 33, 0], { size: 0 }).move('fire', { size: [0, 0, 0, 0, 0.4, 1, 1] });
  drive(spare, 33);

  return { root, tip: { joint: body, at: [-29, 9, 0] } };
}
