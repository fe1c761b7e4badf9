import type { Cue } from '../../cues/cue';
import { chime, clang, crunch, thump } from '../../cues/instruments';
import { clicks, rush, whine } from '../../cues/machinery';
import { phrase } from '../../cues/notation';

/** Weather is everywhere at once. */
const WEATHER = { bus: 'signal', voices: 1 } as const;

export const HAZARD_CUES = {
  /** A howl, far off. */
  stormBegan: {
    ...WEATHER,
    length: 2.4,
    loudness: -24,
    layers: [rush(0, 2.4, [300, 640], 1, 14), rush(0.4, 2, [470, 900], 0.6, 18), rush(0, 2.4, [160, 420], 0.35)],
  },
  /** One breath of the storm, with sand in it. Each begins before the last has ended. */
  gust: {
    bus: 'field',
    voices: 3,
    length: 2.8,
    loudness: -24,
    spacing: 0.9,
    layers: [rush(0, 2.8, [260, 520], 1, 0.9), rush(0.2, 2.4, [760, 540], 0.4, 9), rush(0.5, 2.2, [2800, 4400], 0.12)],
  },
  /** Crystals climb, and the sheet draws tight. */
  froze: {
    ...WEATHER,
    length: 1.3,
    loudness: -23,
    layers: [
      rush(0, 1.2, [1800, 6000], 0.5, 3),
      ...phrase(chime, 'E6 A6 F6 B6 E7', { beat: 0.13, gain: 0.35, ring: 0.7 }),
      ...clicks([0.1, 0.31, 0.47, 0.58, 0.8], 4200, 0.4),
    ],
  },
  /** Cracks run through the sheet, each with the falling chirp of thin ice. */
  iceCracked: {
    ...WEATHER,
    length: 1.1,
    loudness: -22,
    drive: 1.5,
    layers: [0, 0.34, 0.5, 0.78].flatMap((at, i) => [
      crunch(at, 0.06, 3000 - i * 400, 1),
      whine(at, 0.3, [2600 - i * 300, 260], 0.4),
    ]),
  },
  /** It breaks up, and the river runs. */
  thawed: {
    ...WEATHER,
    length: 1.5,
    loudness: -20,
    layers: [
      thump(0, 0.35, [140, 50], 0.6),
      crunch(0, 0.3, [3400, 1100], 1.1),
      crunch(0.14, 0.25, [2200, 700], 0.8),
      ...clang(0.08, 0.3, 1650, 0.1),
      ...clang(0.3, 0.3, 2200, 0.06),
      rush(0.1, 1.4, [1300, 500], 0.6),
    ],
  },
  /** A plunge, and bubbles. */
  sank: {
    bus: 'field',
    voices: 2,
    length: 0.7,
    loudness: -24,
    spacing: 0.2,
    layers: [
      crunch(0, 0.3, [1700, 600], 0.9),
      whine(0.02, 0.2, [130, 330], 0.7),
      ...[0.24, 0.37, 0.46, 0.58].map((at) => whine(at, 0.08, [300 + at * 500, 600 + at * 900], 0.25)),
    ],
  },
  /** Tons of iron on a bed, and steam let off. */
  pressFell: {
    bus: 'field',
    voices: 2,
    length: 1,
    loudness: -19,
    drive: 1.6,
    layers: [
      thump(0, 0.4, [100, 38], 1),
      ...clang(0, 0.7, 158, 0.55),
      crunch(0, 0.07, 1400, 1.2),
      ...clang(0.13, 0.2, 365, 0.12),
      rush(0.3, 0.7, [4200, 2800], 0.1),
    ],
  },
} satisfies Record<string, Cue>;
