import { gauge, hilt, strip } from './fittings';
import type { Rig } from './joint';
import { path } from './shapes';

/** The widths of each row's keys, from the top, in fives of pixels. */
const ROWS = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1.4, 1, 1, 1, 1, 1, 1, 1.6],
  [2, 1, 1, 1, 1, 1, 2],
  [1, 1.4, 4.2, 1.4, 1],
];
/** The columns of keys that are down in each of the twelve poses: a wave runs to the front, all strike, and it ebbs. */
const PRESSED = ['3', '2', '1', '0123', '02', '0', '0', '1', '2', '3', '3', ''];

/** A heavy office keyboard with brass corners, bolted to a haft and swung as a swatter. */
export function combatKeyboard(): Rig {
  const root = hilt().swing({
    pitch: [14, 27, -14, -53, -76, -90, -76, -53, -27, -14, 7, 0],
    yaw: [-8, -20, -8, 10, 26, 36, 28, 16, 8, 0, 0, 0],
    twist: [0, 12, -16, -30, -4, 16, 20, 14, 10, 6, 0, 0],
  });
  root.plate('slate', path(-3, 8, 3, 8, 11, 16, -11, 16), 2);

  root.box('ivory', [-27, 15, 24, 42], 3, { cut: 1 });
  root.mark('gunmetal', 0, [-24, 17, 22, 38], 3);
  root.mark('gunmetal', -1, [8, 38, 21, 41], 3);
  gauge(root, 3, [9, 38], [3, 2], [4, 0], 3).swing({ fill: [1, 2, 3, 3, 3, 0, 0, 1, 1, 2, 2, 3] });
  strip(root, [-20, 40], 3);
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

  const sets = [...'0123'].map((set) =>
    root.joint().swing({ girth: PRESSED.map((down) => (down.includes(set) ? 0.75 : 1)) }),
  );
  for (const [row, widths] of ROWS.entries()) {
    let left = -23;
    for (const [column, width] of widths.entries()) {
      const [right, top] = [left + Math.round(width * 5), 37 - row * 5];
      const stuff =
        row + column === 0 || (row === 2 && column === 6) ? 'lamp' : width > 1 && width < 4 ? 'slate' : 'ivory';
      // A key that is down uncovers its light.
      sets[Math.floor((left + right + 46) / 23)]?.box(stuff, [left, top - 4, right - 1, top], [3.01, 3.9], {
        fine: true,
      });
      root.mark('lamp', 2, [left, top - 4, right - 1, top], 3.2);
      left = right;
    }
  }

  root.wire('gunmetal', 1.1, path(17, 16, 18, 6, 16, -3, 10, -9.5, 2, -10.5), { tone: 1, fine: true });
  root.tailLight(24, [21, 36], 2);
  return { root, tip: { joint: root, at: [-2, 24, 0] } };
}
