import { gauge, gunOn, screws } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

const CORE = [-4, 23] as const;
/** Pixels by which the clamps stand open. */
const OPEN = { charge: [0, 1, 2, 3, 4, 5, 6, 6], fire: [6, -2, -2, -1, 1, 3], cooldown: [4, 4, 3, 2, 1, 0] };

/** Four clamps open as a core swells, then crush it into a squat barrel. */
export function kernelCannon(): Rig {
  const { root, body, trigger } = gunOn(2);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 1, 0] });
  body.move('charge', { x: [0, 0, 0, 0, 0, 1, 0, 1] }).move('fire', { x: [0, 5, 6, 4, 2, 1] });
  body.plate('slate', path(-28, 12, -19, 1, 10, 1, 14, 5, 14, 7, -14, 7, -18, 12), 3);
  body.mark('lamp', 0, [-16, 2, 7, 6], 3);
  gauge(body, 7, [4, 3], [2, 2], [-3, 0], 3)
    .move('charge', { fill: [0, 1, 2, 3, 4, 5, 6, 7] })
    .move('fire', { fill: [7, 7, 4, 2, 1, 0] })
    .move('cooldown', { fill: [0, 1, 2, 4, 6, 7] });
  body.box('gunmetal', [-18, 6, 10, 37], 0.6, { cut: 6, tone: -1 });
  body.box('slate', [10, 6, 14, 28], 2, { cut: 1 });

  body
    .joint([...CORE, 0])
    .ball('lamp', 7.6, [...CORE, 0])
    .move('charge', { size: [0.85, 0.9, 1, 1.1, 1.2, 1.25, 1.35, 1.4], glow: [1, 2, 2, 2, 2, 2, 2, 3] })
    .move('fire', { size: [1.45, 0.8, 0.55, 0.5, 0.5, 0.55], glow: [3, 3, 2, 1, 0, 0] })
    .move('cooldown', { size: [0.6, 0.7, 0.75, 0.85, 0.95, 1], glow: [0, 1, 1, 1, 2, 2] });
  for (const [x, y] of path(1, 1, -1, 1, -1, -1, 1, -1)) {
    const quarter = (...points: number[]) =>
      path(...points).map(([a, b]) => [CORE[0] + a * x, CORE[1] + b * y] as const);
    const clamp = body.joint();
    clamp.plate('steel', quarter(2, 14, 9.1, 14, 14, 9.1, 14, 2, 10, 2, 10, 7, 7, 4, 4, 7, 7, 10, 2, 10), 3.2, {
      bold: true,
    });
    clamp.mark('copper', 1, quarter(8, 8, 11, 8, 11, 11, 8, 11), 3.2);
    body.plate('gunmetal', quarter(9, 6, 14, 11, 11, 14, 6, 9), 1, { tone: 1 });
    for (const state of ['charge', 'fire', 'cooldown'] as const) {
      const by = OPEN[state].map((open) => Math.round(open * 0.65));
      clamp.move(state, { x: by.map((open) => open * x), y: by.map((open) => open * y) });
    }
  }

  body.tube('gunmetal', path(-28, 8.6, -21, 8.6, -17, 5), 19, { tone: 1 });
  const barrel = body
    .joint()
    .move('charge', { x: [0, 0, -1, -1, -2, -2, -3, -3] })
    .move('fire', { x: [-3, 4, 5, 4, 3, 2] })
    .move('cooldown', { x: [2, 1, 1, 0, 0, 0] });
  barrel.rod('gunmetal', [-32, -22], 7, 19).tube('copper', path(-38, 9.6, -37, 10.4, -33, 10.4, -32, 9), 19);
  barrel.rod('gunmetal', [-38.2, -38], 8, 19, { tone: -2, fine: true });
  barrel
    .joint()
    .rod('lamp', [-38.5, -38], 5, 19, { fine: true })
    .rod('lamp', [-30, -28], 7.2, 19, { fine: true })
    .move('charge', { glow: [0, 0, 1, 1, 2, 2, 3, 3] })
    .move('fire', { glow: [3, 3, 3, 2, 1, 0] })
    .move('cooldown', { glow: [0, 0, 1, 1, 1, 2] });
  screws(body, 3, [9, 5]);

  return { root, tip: { joint: barrel, at: [-36, 19, 0] } };
}
