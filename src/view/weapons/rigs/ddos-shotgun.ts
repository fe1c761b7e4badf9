import { gauge, gunOn, screws, strip } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** A router with three data channels, each ending in a hinged nozzle, and a pump to fill them. */
export function ddosShotgun(): Rig {
  const { root, body, trigger } = gunOn(2);
  trigger.move('fire', { x: [2, 2, 2, 1, 0, 0] });
  body.move('fire', { x: [0, 4, 5, 3, 1, 0] }).move('reload', { x: [0, 1, 2, 0, 1, 2, -1, 0] });
  body.plate('copper', path(-13, 1, 12, 1, 16, 5, 16, 15, 12, 19, -13, 19), 4);
  body.mark('gunmetal', -1, [-10, 4, 11, 16], 4);
  screws(body, 4, [12, 15], [12, 7]);
  strip(body, [-9, 3], 4);
  body.box('gunmetal', [-17, -1, -12, 20], 4.3, { cut: 1, tone: 1 });

  for (const way of [1, 0, -1]) {
    const y = 9 + way * 7;
    gauge(body, 5, [7, 9 + way * 4], [3, 2], [-4, 0], 4)
      .move('fire', { pulse: [2 + way, 4, 6, 6, 6, 6], fill: [5, 5, 0, 1 - way, 3 - way, 5] })
      .move('reload', { fill: [0, 0, 1, 2, 2, 3, 5, 6].map((lit) => lit + Math.min(way, 0)) });
    const nozzle = body
      .joint([-17, y, 0], { pitch: way * 16 })
      .move('fire', { pitch: [7, 27, 34, 22, 10, 16].map((turn) => turn * way), x: [-1, 2, 1, 0, 0, 0] })
      .move('reload', {
        pitch: [20, 27, 34, 22, 27, 34, 9, 16].map((turn) => turn * way),
        x: [0, 1, 2, 0, 1, 2, -1, 0],
      });
    nozzle.plate('steel', path(-35, y - 4, -29, y - 2, -16, y - 2, -16, y + 2, -29, y + 2, -35, y + 4), 1.45, {
      bold: true,
    });
    nozzle.box('gunmetal', [-39, y - 4, -34, y + 4], 1.48, { tone: 1 }).disc('brass', 2, 2.6, [-20, y], { fine: true });
    nozzle
      .joint()
      .box('lamp', [-37, y - 4, -35, y + 4], 1.49, { fine: true })
      .move('fire', { glow: [3, 3, 2, 0, 1, 2] })
      .move('reload', { glow: [0, 0, 0, 1, 1, 1, 3, 2] });
  }

  body.rod('steel', [-17, 9], 1.5, 24).box('brass', [-17, 20, -14, 26], 2);
  const pump = body
    .joint()
    .move('fire', { x: [0, 0, 2, 7, 3, 0] })
    .move('reload', { x: [2, 7, 10, 0, 7, 10, 0, 0] });
  pump.box('leather', [-13, 21, -1, 28], 3, { cut: 1 });
  for (const x of [-11, -8, -5]) pump.paint('leather', [x, 27], 3, ['02', '02', '02', '02', '0']);

  for (const [x, top] of [
    [8, 31],
    [13, 27],
  ] as const) {
    const aerial = body
      .joint([x, 19, 0])
      .move('fire', { y: [0, 3, 2, -3, -1, 0] })
      .move('reload', { y: [0, -2, -4, -4, -4, -2, 1, 0] });
    aerial.box('steel', [x - 1, 17, x + 1, top], 1).box('lamp', [x - 1, top, x + 1, top + 3], 1);
  }
  body.tailLight(16, [5.5, 14.5], 3);
  return { root, tip: { joint: body, at: [-36, 9, 0] } };
}
