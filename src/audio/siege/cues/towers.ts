import type { Cue } from '../../cues/cue';
import { chime, clang, crunch, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';
import { hertzOf } from '../../cues/notation';

const SHOT = { bus: 'field', voices: 2 } as const;

/**
 * Each shot keeps to a register of its own, and those with a note share a chord. No two have the same spacing, so a
 * field of towers at full rate rattles and never falls into one beat.
 */
export const TOWER_CUES = {
  /** A dry knock. */
  cannonShot: {
    ...SHOT,
    length: 0.14,
    loudness: -29,
    spacing: 0.13,
    layers: [thump(0, 0.13, [340, 110], 1), roar(0, 0.09, [2400, 600], 0.8)],
  },
  /** A cork drawn from a wide pipe. */
  mortarShot: {
    ...SHOT,
    length: 0.24,
    loudness: -29,
    spacing: 0.29,
    layers: [whine(0, 0.22, [240, 520], 1), thump(0, 0.08, [150, 70], 0.6), crunch(0, 0.12, [380, 620], 0.7)],
  },
  /** A cold breath, and one icicle. */
  frostShot: {
    ...SHOT,
    length: 0.3,
    loudness: -34,
    spacing: 0.37,
    tuned: true,
    layers: [rush(0, 0.22, [5200, 3400], 0.5, 3), ...chime(0.01, 0.28, hertzOf('A6'), 0.6)],
  },
  /** A puff of fire, soft at both ends, so that a row of them is one flutter. */
  flameShot: {
    ...SHOT,
    length: 0.26,
    loudness: -34,
    spacing: 0.17,
    layers: [rush(0, 0.26, [380, 900], 1, 0.8), ...clicks([0.07, 0.16], 2100, 0.25)],
  },
  /** A blowpipe. */
  dartShot: {
    ...SHOT,
    length: 0.08,
    loudness: -35,
    spacing: 0.11,
    layers: [{ ...crunch(0, 0.07, [1900, 3800], 1), attack: 0.008 }, whine(0, 0.04, [900, 1400], 0.2)],
  },
  /** A spring let go. */
  ricochetShot: {
    ...SHOT,
    length: 0.2,
    loudness: -32,
    spacing: 0.23,
    layers: [thump(0, 0.2, [390, 590], 0.6), thump(0, 0.2, [415, 620], 0.4), ...clicks([0], 1500, 0.6)],
  },
  /** A short arc, spitting. */
  teslaShot: {
    ...SHOT,
    length: 0.15,
    loudness: -32,
    spacing: 0.19,
    layers: [buzz(0, 0.14, [147, 110], [2600, 1300], 1), ...clicks([0, 0.035, 0.085], 3800, 0.35)],
  },
  /** A crack, and its echo. */
  sniperShot: {
    ...SHOT,
    length: 0.32,
    loudness: -28,
    spacing: 0.31,
    layers: [
      crunch(0, 0.06, [3600, 1800], 1.4),
      whine(0, 0.07, [1700, 420], 0.5),
      roar(0, 0.3, [2200, 700], 0.45),
      crunch(0.13, 0.1, 1600, 0.25),
    ],
  },
  /** A wet finger on a glass. */
  beaconShot: {
    ...SHOT,
    length: 0.42,
    loudness: -34,
    spacing: 0.61,
    tuned: true,
    layers: ['D4', 'A4', 'D5'].map((note, i) => ({ ...whine(0, 0.42, hertzOf(note), 1 / (i + 1)), attack: 0.07 })),
  },

  /** A mortar's bomb or a tank's shell: a crump, and earth falling. */
  bombBurst: {
    ...SHOT,
    length: 0.45,
    loudness: -26,
    spacing: 0.27,
    layers: [thump(0, 0.3, [135, 45], 1), roar(0, 0.44, [1500, 170], 1.7), ...clicks([0.16, 0.25, 0.31], 900, 0.14)],
  },
  /** A glancing ring. */
  discBounced: {
    ...SHOT,
    length: 0.12,
    loudness: -35,
    spacing: 0.14,
    tuned: true,
    layers: [...clang(0, 0.12, hertzOf('D6'), 0.6), whine(0, 0.08, [1760, 2350], 0.25)],
  },
  /** A hum that draws the disc in, and the dead clack as it sticks. */
  discCaught: {
    ...SHOT,
    length: 0.26,
    loudness: -27,
    spacing: 0.33,
    layers: [
      { ...buzz(0, 0.1, [90, 180], 500, 0.5), decay: -8 },
      ...clang(0.08, 0.08, 470, 0.6),
      thump(0.08, 0.17, [230, 150], 0.8),
    ],
  },
  /** Shears closing. */
  executed: {
    ...SHOT,
    length: 0.2,
    loudness: -29,
    spacing: 0.35,
    layers: [rush(0, 0.07, [2200, 4800], 0.8, 4), ...clang(0.06, 0.14, 1480, 0.4)],
  },
} satisfies Record<string, Cue>;
