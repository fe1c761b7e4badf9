import { gauge, gunOn } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** A router with three data channels, each ending in a hinged copper horn, and a pump to fill them. */
export function ddosShotgun(): Rig {
  const { root, body, trigger } = gunOn(2);
  trigger.move('fire', { x: [2, 2, 2, 1, 0, 0] });
  body.move('fire', { x: [0, 4, 5, 3, 1, 0] }).move('reload', { x: [0, 1, 2, 0, 1, 2, -1, 0] });
  body.plate('gunmetal', path(-17, 1, 12, 1, 16, 5, 16, 15, 12, 19, -17, 19), 4, { tone: 1 });
  body.mark('gunmetal', -1, [-14, 4, 9, 16], 4);
  body
    .box('copper', [10, 3, 16, 17], 4.3, { cut: 1 })
    .paint('copper', [12, 14], 4.3, ['00', '', '00', '', '00', '', '00']);
  body.box('brass', [-21, -1, -16, 20], 4.3, { cut: 1 });

  for (const way of [1, 0, -1]) {
    const y = 9 + way * 7;
    gauge(body, 5, [4, 9 + way * 4], [3, 2], [-4, 0], 4)
      .move('fire', { pulse: [2 + way, 4, 6, 6, 6, 6], fill: [5, 5, 0, 1 - way, 3 - way, 5] })
      .move('reload', { fill: [0, 0, 1, 2, 2, 3, 5, 6].map((lit) => lit + Math.min(way, 0)) });
    const horn = body
      .joint([-20, y, 0], { pitch: way * 16 })
      .move('fire', { pitch: [6, 30, 36, 24, 12, 16].map((turn) => turn * way), x: [-1, 2, 1, 0, 0, 0] })
      .move('reload', {
        pitch: [24, 38, 42, 30, 38, 42, 8, 16].map((turn) => turn * way),
        x: [0, 1, 2, 0, 1, 2, -1, 0],
      });
    horn.tube('copper', path(-35, 4.7, -33, 4.7, -28, 2.8, -19, 2.6), y).rod('steel', [-25, -23], 3.3, y);
    horn
      .joint()
      .rod('lamp', [-35.6, -35], 3.6, y, { fine: true })
      .move('fire', { glow: [3, 3, 2, 0, 1, 2] })
      .move('reload', { glow: [0, 0, 0, 1, 1, 1, 3, 2] });
  }

  body.rod('steel', [-17, 9], 1.5, 23).box('brass', [-19, 20, -16, 25], 2);
  const pump = body
    .joint()
    .move('fire', { x: [0, 0, 2, 7, 3, 0] })
    .move('reload', { x: [2, 7, 10, 0, 7, 10, 0, 0] });
  pump.box('leather', [-15, 20, -2, 27], 3, { cut: 1, tone: 1 });
  for (const x of [-12, -9, -6]) pump.mark('leather', 0, [x, 21, x + 1, 26], 3);

  for (const [x, top] of [
    [8, 31],
    [13, 27],
  ] as const) {
    const aerial = body
      .joint([x, 19, 0])
      .move('fire', { pitch: [0, -18, -8, 18, 8, 0] })
      .move('reload', { y: [0, -2, -4, -4, -4, -2, 1, 0] });
    aerial.box('steel', [x - 1, 17, x + 1, top], 1).box('lamp', [x - 1, top, x + 1, top + 3], 1);
  }
  return { root, tip: { joint: body, at: [-36, 9, 0] } };
}
