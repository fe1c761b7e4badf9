import { gauge, gunOn, screws } from './fittings';
import type { Rig } from './joint';
import { path, polar, sector } from './shapes';

const CORE = [-4, 21] as const;
/** Pixels by which the clamps stand open. */
const OPEN = { charge: [0, 1, 2, 3, 4, 5, 6, 6], fire: [6, -2, -2, -1, 1, 3], cooldown: [4, 4, 3, 2, 1, 0] };

/** Four clamps open as a core swells, then crush it into a squat barrel. */
export function kernelCannon(): Rig {
  const { root, body, trigger } = gunOn(2);
  trigger.move('charge', { x: [1, 1, 1, 1, 1, 1, 1, 1] }).move('fire', { x: [2, 2, 2, 2, 1, 0] });
  body.move('charge', { x: [0, 0, 0, 0, 0, 1, 0, 1] }).move('fire', { x: [0, 5, 6, 4, 2, 1] });
  body.plate('gunmetal', path(-27, 12, -20, 1, 10, 1, 14, 6, 14, 12), 3, { tone: 1 });
  body.mark('gunmetal', -1, [-16, 2, 7, 6], 3);
  gauge(body, 7, [4, 3], [2, 2], [-3, 0], 3)
    .move('charge', { fill: [0, 1, 2, 3, 4, 5, 6, 7] })
    .move('fire', { fill: [7, 7, 4, 2, 1, 0] })
    .move('cooldown', { fill: [0, 1, 2, 4, 6, 7] });
  body.disc('gunmetal', 1, 13, CORE).box('slate', [8, 12, 14, 27], 3, { cut: 1 });

  body
    .joint([...CORE, 0])
    .ball('lamp', 8.4, [...CORE, 0])
    .move('charge', { size: [0.85, 0.9, 1, 1.1, 1.2, 1.3, 1.35, 1.45], glow: [1, 2, 2, 2, 2, 2, 2, 3] })
    .move('fire', { size: [1.5, 0.8, 0.55, 0.5, 0.5, 0.55], glow: [3, 3, 2, 1, 0, 0] })
    .move('cooldown', { size: [0.6, 0.7, 0.75, 0.85, 0.95, 1], glow: [0, 1, 1, 1, 2, 2] });
  for (const turn of [45, 135, 225, 315]) {
    const clamp = body.joint();
    clamp.plate('steel', sector(CORE, 10, 14, turn - 33, turn + 33), 4.4);
    clamp.plate(
      'brass',
      [
        polar(CORE, 7, turn - 14),
        polar(CORE, 16.5, turn - 11),
        polar(CORE, 16.5, turn + 11),
        polar(CORE, 7, turn + 14),
      ],
      5.6,
    );
    body.wire(
      'gunmetal',
      1.4,
      [
        [...polar(CORE, 9, turn), 0],
        [...polar(CORE, 15.5, turn), 0],
      ],
      { tone: 1, fine: true },
    );
    const [x, y] = polar([0, 0], 1, turn).map(Math.sign) as [number, number];
    for (const state of ['charge', 'fire', 'cooldown'] as const) {
      const by = OPEN[state].map((open) => Math.round(open * 0.65));
      clamp.move(state, { x: by.map((open) => open * x), y: by.map((open) => open * y) });
    }
  }

  body.tube('slate', path(-27, 8.6, -20, 8.6, -16, 6), 19).rod('brass', [-25, -23], 9.1, 19);
  const barrel = body
    .joint()
    .move('charge', { x: [0, 0, -1, -1, -2, -2, -3, -3] })
    .move('fire', { x: [-3, 4, 5, 4, 3, 2] })
    .move('cooldown', { x: [2, 1, 1, 0, 0, 0] });
  barrel.rod('gunmetal', [-32, -22], 7, 19).tube('slate', path(-37, 9, -36, 10.4, -32, 10.4, -30, 8), 19);
  barrel.rod('gunmetal', [-37.2, -37], 7.4, 19, { tone: -2, fine: true });
  barrel
    .joint()
    .rod('lamp', [-37.5, -37], 5, 19, { fine: true })
    .rod('lamp', [-29.5, -28], 7.2, 19, { fine: true })
    .move('charge', { glow: [0, 0, 1, 1, 2, 2, 3, 3] })
    .move('fire', { glow: [3, 3, 3, 2, 1, 0] })
    .move('cooldown', { glow: [0, 0, 1, 1, 1, 2] });
  screws(body, 3, [-21, 8]);
  return { root, tip: { joint: barrel, at: [-36, 19, 0] } };
}
