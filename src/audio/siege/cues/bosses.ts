import type { Cue } from '../../cues/cue';
import { bell, clang, horn, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush } from '../../cues/machinery';
import { hertzOf, phrase } from '../../cues/notation';

/** A boss is news wherever it is. */
const BOSS = { bus: 'signal', voices: 1, spacing: 0.4 } as const;

export const BOSS_CUES = {
  /** Three footfalls, and a vast horn that sinks a semitone. */
  bossArrived: {
    ...BOSS,
    length: 2.6,
    loudness: -16,
    spacing: 2,
    ducks: true,
    drive: 1.6,
    layers: [
      ...[0, 0.36, 0.72].flatMap((at) => [thump(at, 0.4, [110, 38], 0.9), ...clang(at, 0.5, 140, 0.3)]),
      ...phrase(horn, '-:3 D#2:4 D2:6', { beat: 0.2, gain: 0.9 }),
      ...phrase(horn, '-:3 A2:4 G#2:6', { beat: 0.2, gain: 0.5 }),
    ],
  },
  /** A winch wound ever faster, under a rising drone. It is over before the shortest warning is. */
  bossWarned: {
    ...BOSS,
    length: 1.2,
    loudness: -20,
    layers: [
      { ...buzz(0, 1.2, [98, 208], [420, 1400], 0.5), decay: -6, attack: 0.1, release: 0.12 },
      ...[0, 0.28, 0.5, 0.68, 0.82, 0.93, 1.02].flatMap((at) => clang(at, 0.16, 520 + at * 260, 0.3)),
    ],
  },
  /** A steam whistle, and pistons gathering pace. */
  juggernautStruck: {
    ...BOSS,
    length: 1.2,
    loudness: -18,
    layers: [
      ...[415, 494, 587].map((hertz) => rush(0, 0.6, [hertz * 0.94, hertz], 0.9, 40)),
      ...[0.1, 0.34, 0.54, 0.7, 0.83, 0.94, 1.04].flatMap((at) => [
        roar(at, 0.16, [2200, 600], 0.9),
        thump(at, 0.12, [130, 70], 0.5),
      ]),
    ],
  },
  /** A hatch thrown open, and many small feet. */
  hatcheryStruck: {
    ...BOSS,
    length: 0.9,
    loudness: -20,
    drive: 1.5,
    layers: [
      thump(0, 0.2, [200, 80], 0.7),
      ...clang(0, 0.3, 330, 0.3),
      rush(0, 0.45, [2600, 1200], 0.4),
      ...clicks(
        Array.from({ length: 18 }, (_, i) => 0.14 + i * 0.04 + 0.012 * Math.sin(i * 5)),
        2500,
        0.9,
      ),
    ],
  },
  /** A great bell set down, and flames going out under it. */
  douserStruck: {
    ...BOSS,
    length: 1.4,
    loudness: -18,
    layers: [...bell(0, 1.4, hertzOf('G#3'), 0.7), thump(0, 0.25, [120, 50], 0.7), rush(0.08, 0.9, [4600, 900], 0.35)],
  },
  /** Three shells land. */
  bombardStruck: {
    ...BOSS,
    length: 1.2,
    loudness: -17,
    drive: 1.6,
    layers: [0, 0.11, 0.25].flatMap((at, i) => [
      thump(at, 0.5, [150 - i * 22, 36], 0.8),
      roar(at, 0.5 + i * 0.22, [2800, 160], 1.3),
    ]),
  },
  /** A boiler bursts, its engine runs down, and plates fall. */
  bossDestroyed: {
    ...BOSS,
    length: 2,
    loudness: -16,
    drive: 1.8,
    layers: [
      thump(0, 0.8, [180, 30], 0.9),
      roar(0, 1.9, [3200, 120], 1.7),
      roar(0.32, 0.7, [2400, 260], 0.9),
      buzz(0.2, 1.4, [230, 34], [1100, 200], 0.3),
      ...clang(0.6, 0.5, 310, 0.14),
      ...clang(0.95, 0.5, 450, 0.08),
      ...clang(1.3, 0.7, 240, 0.07),
    ],
  },
} satisfies Record<string, Cue>;
