import { gauge, gunOn } from './fittings';
import type { Rig } from './joint';
import { path, sector } from './shapes';

const REEL = [7, 18] as const;

/** Light runs from a reel down three fibres to a lens that draws out to focus. Fins drop open to cool it. */
export function fiberOpticLaser(): Rig {
  const { root, body, trigger } = gunOn(-1);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 1, 0] });
  body.move('fire', { x: [0, 3, 3, 2, 1, 0] });
  body.plate('ivory', path(-14, -1, 13, -1, 17, 3, 17, 8, -10, 8, -14, 4), 3);
  body.mark('gunmetal', -1, [-8, 2, 12, 6], 3);
  gauge(body, 6, [9, 3], [2, 2], [-3, 0], 3)
    .move('charge', { fill: [0, 1, 2, 3, 4, 5, 6, 6] })
    .move('fire', { fill: [6, 6, 4, 2, 1, 0], glow: [3, 3, 3, 2, 2, 2] })
    .move('cooldown', { fill: [0, 1, 2, 3, 5, 6], glow: [1, 1, 1, 1, 1, 2] });
  body.rod('gunmetal', [-26, -12], 2.6, 4, { tone: 1 });

  body.disc('slate', 1.4, 9.6, REEL).disc('lamp', 1.6, 7.4, REEL, { tone: -2, fine: true });
  body.disc('lamp', 1.8, 6.3, REEL, { tone: -1, fine: true }).disc('lamp', 2, 4.6, REEL, { tone: -2, fine: true });
  const reel = body
    .joint([...REEL, 0])
    .move('charge', { pitch: [-5, -15, -35, -65, -105, -155, -205, -255] })
    .move('fire', { pitch: [-305, -355, -400, -440, -475, -505] })
    .move('cooldown', { pitch: [-535, -558, -576, -588, -596, -600, -600] });
  for (const turn of [90, 210, 330]) {
    reel.mark('lamp', 2, sector(REEL, 4, 7.2, turn - 28, turn + 28), 2.1);
  }
  body.disc('brass', 3, 2.9, REEL, { fine: true });

  for (const [i, top] of [31, 24, 17].entries()) {
    body
      .joint()
      .wire('lamp', 1.05, path(4 - i * 2, 25 - i * 5, i - 8, top, i * 4 - 21, top - 5 + i, i * 4 - 27, 9), {
        lengths: 6,
        fine: true,
      })
      .move('charge', { pulse: [0, 1, 2, 4, 6, 1, 3, 5].map((at) => at - i / 2), glow: [1, 1, 1, 1, 1, 2, 2, 2] })
      .move('fire', { glow: [3, 3, 3, 2, 1, 1], pulse: [0, 0, 0, 3, 4, 5] })
      .move('cooldown', { fill: [0, 1, 2, 3, 5, 6].map((lit) => lit + i), glow: [1, 1, 1, 1, 2, 2] });
  }
  body.box('brass', [-28, 7, -16, 10], 2);

  for (let i = 0; i < 3; i++) {
    const out = (by: readonly number[]) => by.map((y) => -Math.max(0, y - i));
    body
      .joint()
      .box('steel', [-24 + i * 3, -2, -22 + i * 3, 6], [2.7, 3.3], { bold: true })
      .move('fire', { y: out([0, 0, 0, 1, 2, 4]) })
      .move('cooldown', { y: out([6, 7, 7, 5, 3, 0]) });
  }

  body.tube('slate', path(-31, 6.6, -28, 6.6, -25, 3.6), 4);
  const lens = body
    .joint([-34, 4, 0])
    .move('charge', { x: [0, -1, -2, -3, -5, -3, -4, -4] })
    .move('fire', { x: [-4, 0, -1, -2, -2, -2] })
    .move('cooldown', { x: [-2, -2, -2, -1, -1, 0] });
  lens.rod('steel', [-33, -27], 5, 4).tube('brass', path(-35, 8.6, -32, 8.6, -30.5, 6.6), 4);
  lens
    .joint()
    .tube('lamp', path(-36.6, 5, -35, 7.2), 4, { fine: true, tone: -1 })
    .tube('lamp', path(-37.8, 2.4, -36.6, 5), 4, { fine: true })
    .rod('lamp', [-38, -37], 2.4, 4, { fine: true, tone: 1 })
    .move('charge', { size: [1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.6, 0.6], glow: [1, 1, 2, 2, 2, 3, 3, 3] })
    .move('fire', { size: [0.7, 1.15, 1.1, 1, 1, 1], glow: [3, 3, 3, 2, 2, 1] })
    .move('cooldown', { glow: [0, 0, 1, 1, 1, 2] });
  body.tailLight(17, [4, 7], 2.4);
  return { root, tip: { joint: lens, at: [-36, 4, 0] } };
}
