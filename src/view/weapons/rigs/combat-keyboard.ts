import { gauge, hilt } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** The widths of each row's keys, from the top, in fives of pixels. */
const ROWS = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1.4, 1, 1, 1, 1, 1, 1, 1.6],
  [2, 1, 1, 1, 1, 1, 2],
  [1, 1.4, 4.2, 1.4, 1],
];
/** For each of the twelve poses, which of three sets of keys are down. */
const PRESSED = ['a', 'b', 'c', 'abc', 'ac', 'b', 'c', 'a', 'b', 'c', 'a', ''];

/** A heavy office keyboard with brass corners, bolted to a haft and swung as a swatter. */
export function combatKeyboard(): Rig {
  const root = hilt().swing({
    pitch: [14, 34, -12, -62, -88, -96, -84, -62, -36, -12, 7, 0],
    roll: [-6, -18, -8, 18, 30, 34, 30, 22, 12, 4, 0, 0],
    twist: [10, 28, -22, -42, -24, -8, 0, 8, 12, 8, 0, 0],
  });
  root.pole('steel', [8, 14], 2.2, 0).plate('slate', path(-4, 10, 4, 10, 10, 16, -10, 16), 2);

  root.box('ivory', [-27, 15, 24, 42], 3, { cut: 1 });
  root.mark('gunmetal', -1, [-24, 17, 22, 38], 3);
  gauge(root, 3, [9, 39], [2, 2], [4, 0], 3).swing({ fill: [1, 2, 3, 3, 3, 0, 0, 1, 1, 2, 2, 3] });
  root.mark('ivory', 0, [-20, 39, -10, 40], 3);
  for (const [x, way] of [
    [-28, 1],
    [25, -1],
  ] as const) {
    for (const [y, up] of [
      [14, 1],
      [43, -1],
    ] as const) {
      const corner = path(0, 0, 6, 0, 6, 3, 3, 3, 3, 6, 0, 6).map(([a, b]) => [x + a * way, y + b * up] as const);
      root.plate('brass', corner, 3.4);
    }
  }

  const sets = [...'abc'].map((set) =>
    root.joint().swing({ girth: PRESSED.map((down) => (down.includes(set) ? 0.66 : 1)) }),
  );
  for (const [row, widths] of ROWS.entries()) {
    let left = -23;
    for (const [column, width] of widths.entries()) {
      const [right, top] = [left + Math.round(width * 5), 37 - row * 5];
      const stuff =
        row + column === 0 || (row === 2 && column === 6) ? 'lamp' : width > 1 && width < 4 ? 'slate' : 'ivory';
      // A key that is down uncovers its light.
      sets[(column + row) % 3]?.box(stuff, [left, top - 4, right - 1, top], [3.01, 4.4], { fine: true });
      root.mark('lamp', 2, [left, top - 4, right - 1, top], 3.2);
      left = right;
    }
  }

  root.wire(
    'gunmetal',
    1.1,
    [
      [17, 16, 0],
      [19, 9, 0],
      [14, 6, 0],
      [11, 9, 0],
      [15, 10, 0],
      [14, 0, 0],
      [8, -8, 0],
      [2, -10, 0],
    ],
    { tone: 1, fine: true },
  );
  return { root, tip: { joint: root, at: [-2, 24, 0] } };
}
