import type { Cue } from '../../cues/cue';
import { clang, crunch, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';

const CROWD = { bus: 'field', voices: 2 } as const;

/** Smaller than the campaigns' cues for the same things, as they come by the hundred. */
export const RAIDER_CUES = {
  /** A muffled cough. */
  raiderFired: {
    ...CROWD,
    length: 0.14,
    loudness: -32,
    spacing: 0.21,
    layers: [thump(0, 0.13, [210, 75], 0.8), roar(0, 0.13, [1000, 300], 1.5)],
  },
  /** A pop, and a tin can rolling away. */
  raiderDestroyed: {
    ...CROWD,
    voices: 3,
    length: 0.4,
    loudness: -25,
    spacing: 0.15,
    layers: [
      thump(0, 0.2, [220, 60], 0.9),
      roar(0, 0.28, [2300, 300], 1.4),
      ...clang(0.09, 0.14, 620, 0.12),
      ...clang(0.21, 0.18, 980, 0.06),
    ],
  },
  /** A nut cracked. */
  miteDestroyed: {
    ...CROWD,
    length: 0.11,
    loudness: -31,
    spacing: 0.09,
    layers: [crunch(0, 0.05, [2300, 1200], 1), thump(0, 0.07, [720, 300], 0.5), ...clicks([0.06], 2800, 0.25)],
  },
  /** A drip on a drumskin. */
  shieldHit: {
    ...CROWD,
    length: 0.13,
    loudness: -34,
    spacing: 0.16,
    layers: [whine(0, 0.12, [640, 990], 1), whine(0, 0.09, [1290, 1990], 0.25)],
  },
  /** A thin glass, burst. */
  shieldBroken: {
    ...CROWD,
    length: 0.3,
    loudness: -29,
    spacing: 0.3,
    layers: [whine(0, 0.24, [1500, 370], 0.6), crunch(0, 0.12, [5000, 3200], 0.6), ...clang(0.04, 0.25, 2100, 0.15)],
  },
  /** A welding torch. */
  repaired: {
    ...CROWD,
    length: 0.3,
    loudness: -34,
    spacing: 0.7,
    layers: [
      rush(0, 0.3, 4300, 0.5, 2),
      buzz(0.02, 0.24, [310, 370], 1900, 0.25),
      ...clicks([0.02, 0.08, 0.11, 0.2], 3300, 0.6),
    ],
  },
  /** An engine raced twice. */
  enraged: {
    ...CROWD,
    length: 0.62,
    loudness: -23,
    spacing: 0.8,
    layers: [
      buzz(0, 0.22, [60, 120], [350, 800], 0.8),
      buzz(0.2, 0.42, [70, 190], [400, 1300], 1),
      rush(0.15, 0.45, [500, 1400], 0.4),
    ],
  },
  /** Hull on hull, and a scrape. */
  rammed: {
    ...CROWD,
    length: 0.4,
    loudness: -21,
    spacing: 0.25,
    drive: 1.5,
    layers: [
      thump(0, 0.22, [125, 55], 1),
      ...clang(0, 0.26, 195, 0.5),
      crunch(0, 0.1, 900, 1),
      rush(0.05, 0.34, [1900, 1100], 0.3, 4),
    ],
  },
} satisfies Record<string, Cue>;
