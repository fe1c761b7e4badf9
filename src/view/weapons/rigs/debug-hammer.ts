import { hilt } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

const BUG = [
  '  2     2  ',
  '   2   2   ',
  '    333    ',
  '2  22222  2',
  ' 223313322 ',
  '   33133   ',
  '22233133222',
  '   33133   ',
  ' 222212222 ',
  '2   222   2',
];
const SQUASHED = ['2  2   2  2', ' 333333333 ', '33333333333', '2  2   2  2'];

/** A claw hammer with a sprung face, and a hologram of the bug that it is about to flatten. */
export function debugHammer(): Rig {
  const root = hilt().swing({
    pitch: [14, 37, 53, -30, -90, -82, -76, -56, -32, -10, 7, 0],
    twist: [-10, -24, -34, 26, 12, 18, 26, 34, 28, 14, 0, 0],
    roll: [0, -6, -10, 6, 0, 0, 4, 8, 6, 2, 0, 0],
  });
  root.pole('steel', [8, 20], 2.4, 0).box('brass', [-4, 16, 4, 21], 3);
  root.box('gunmetal', [-11, 20, 9, 39], 5, { cut: 2, tone: 1 });
  root.plate('steel', path(8, 38, 15, 37, 21, 33, 25, 26, 25, 19, 20, 25, 15, 28, 8, 27), 2);
  root.box('brass', [7, 25, 11, 38], 4.2);

  const face = root.joint().swing({ x: [0, -2, -3, -3, 3, 1, -1, 0, 0, 0, 0, 0] });
  face.box('brass', [-18, 24, -8, 35], 3);
  face.plate('steel', path(-28, 20, -27, 19, -20, 19, -15, 23, -15, 36, -20, 40, -27, 40, -28, 39), 4.4);
  face.mark('gunmetal', 0, [-23, 22, -19, 37], 4.4);
  face
    .joint()
    .mark('lamp', 2, [-22, 23, -20, 36], 4.5)
    .swing({ glow: [2, 3, 3, 3, 3, 0, 0, 1, 1, 1, 2, 2] });

  const panel = root.joint([-1, 29, 0]).swing({
    girth: [1.2, 1.5, 1.7, 1.2, 1, 1.2, 1.5, 1.5, 1.4, 1.2, 1.1, 1],
    size: [1, 1.15, 1.25, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  });
  panel
    .box('lamp', [-9, 22, 6, 37], [5.4, 5.8], { tone: -1, cut: 1, fine: true })
    .mark('lamp', 0, [-8, 23, 5, 36], 5.8);
  const whole = [1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1];
  panel.joint().paint('lamp', [-7, 35], 6, BUG).swing({ size: whole });
  panel
    .joint(undefined, { size: 0 })
    .paint('lamp', [-7, 31], 6, SQUASHED)
    .swing({ size: whole.map((shown) => 1 - shown) });
  panel
    .joint()
    .mark('lamp', 1, [-8, 23, 5, 24], 5.9)
    .swing({ y: [4, 8, 12, 6, 0, 0, 12, 10, 8, 5, 2, 0] });

  root.tailLight(9, [22, 25], 3.5);
  return { root, tip: { joint: root, at: [-11, 23, 0] } };
}
