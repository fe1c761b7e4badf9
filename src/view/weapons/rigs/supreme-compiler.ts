import { gunOn, screws } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** The lines of a program, from the bottom: each one's indent and length. */
const LISTING = path(0, 2, 2, 4, 2, 3, 0, 5, 1, 4, 0, 3);

/** Three chambers work through their listings, then their pistons drive them down the barrel one after another. */
export function supremeCompiler(): Rig {
  const { root, body, trigger } = gunOn(1);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 2, 1] });
  body.move('fire', { x: [2, 1, 3, 1, 5, 2] });
  body.plate('ivory', path(-28, 3, -25, 0, 11, 0, 14, 3, 14, 12, -28, 12), 4);
  body.mark('plum', -1, [-25, 4, 10, 8], 4);
  screws(body, 4, [11, 7]);
  const bus = body
    .joint()
    .move('idle', { pulse: [0, 2, 4, 6] })
    .move('charge', { fill: [0, 1, 2, 3, 4, 5, 6, 7] })
    .move('fire', { pulse: [6, 3, 6, 1, 6, 8] })
    .move('cooldown', { fill: [0, 1, 2, 4, 6, 7] });
  for (let order = 0; order < 7; order++) bus.paint('lamp', [6 - order * 5, 7], 4.1, ['2222', '2222'], { order });

  for (let i = 0; i < 3; i++) {
    const [x, lines] = [-21 + i * 14, 4 + i];
    const top = 15 + lines * 2 + i;
    body
      .box('plum', [x - 5, 12, x + 5, top + 1], 3, { tone: 1 })
      .box('brass', [x - 6, 11, x + 6, 14], 3.4)
      .box('brass', [x - 6, top, x + 6, top + 2], 3.2);
    body.mark('lamp', 0, [x - 4, 15, x + 4, top], 3);
    const frames = (count: number, each: (frame: number) => number) =>
      Array.from({ length: count }, (_, frame) => each(frame));
    const listing = body
      .joint()
      .move('idle', { pulse: frames(4, (frame) => (frame + i) % 4) })
      .move('charge', {
        fill: frames(8, (frame) => (frame + 1 - 2 * i) * 2),
        glow: frames(8, (frame) => (frame > 2 * i + 2 ? 3 : 2)),
      })
      .move('fire', {
        fill: frames(6, (frame) => (frame < 2 * i ? lines : frame === 2 * i ? 2 : 0)),
        glow: frames(6, () => 3),
      })
      .move('cooldown', { fill: frames(6, (frame) => frame + 1), glow: [1, 1, 1, 1, 2, 2] });
    for (const [order, [indent, length]] of LISTING.slice(0, lines).entries()) {
      const y = 16 + order * 2;
      listing.mark('lamp', 2, [x - 3 + indent, y, x - 3 + indent + length, y + 1], 3.1, { order });
    }
    body
      .joint()
      .box('steel', [x - 1, top - 4, x + 1, top + 5], 1)
      .box('steel', [x - 3, top + 5, x + 3, top + 7], 1.4)
      .move('idle', { y: frames(4, (frame) => [0, -1, -2, -1][(frame + i * 3) % 4] as number) })
      .move('charge', { y: frames(8, (frame) => Math.min(4, Math.max(0, (frame + 1 - 2 * i) * 2))) })
      .move('fire', { y: frames(6, (frame) => (frame < 2 * i ? 4 : -2)) })
      .move('cooldown', { y: frames(6, (frame) => (frame > i + 2 ? 0 : frame > i + 1 ? 1 : -2)) });
  }

  body.tube('plum', path(-34, 2.4, -31, 2.4, -27, 4), 7, { tone: 1 });
  body
    .joint([-36, 7, 0])
    .plate('lamp', path(-40, 7, -36, 4, -33, 7, -36, 10), 1.5)
    .move('charge', { glow: [1, 1, 1, 2, 2, 2, 3, 3] })
    .move('fire', { glow: [3, 1, 3, 1, 3, 1] })
    .move('cooldown', { glow: [0, 0, 1, 1, 2, 2] });
  for (const way of [1, -1]) {
    const brace = path(-27, 3, -27, 7, -30.9, 11, -37, 11, -42.9, 5, -41, 5, -37, 7, -33, 7).map(
      ([x, y]) => [x, 7 + y * way] as const,
    );
    const turned = (by: readonly number[]) => ({ pitch: by.map((turn) => turn * way) });
    body
      .joint([-28, 7 + 5 * way, 0])
      .plate('brass', brace, 1.4)
      .move('charge', turned([0, 0, 5, 5, 10, 10, 16, 16]))
      .move('fire', turned([22, 10, 26, 12, 34, 20]))
      .move('cooldown', turned([16, 12, 8, 4, 0, 0]));
  }
  body.tailLight(14, [4.5, 10.5], 3).tailLight(12, [16, 31], 2.2);
  return { root, tip: { joint: body, at: [-38, 7, 0] } };
}
