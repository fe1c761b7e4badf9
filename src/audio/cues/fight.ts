import { DRUM } from '../../content/rules';
import { TICKS_PER_SECOND } from '../../content/time';
import type { Cue } from './cue';
import { clang, crunch, roar, thump } from './instruments';

/** Seconds. */
const FUSE = DRUM.fuse / TICKS_PER_SECOND;

export const FIGHT = {
  /** A thump, a bark, and the breech closing. */
  shot: {
    length: 0.26,
    loudness: -20,
    bus: 'field',
    voices: 4,
    layers: [thump(0, 0.24, [260, 55], 1), roar(0, 0.22, [3400, 400], 1.1), ...clang(0.11, 0.08, 820, 0.05)],
  },
  /** A duller cough. */
  enemyShot: {
    length: 0.22,
    loudness: -26,
    bus: 'field',
    voices: 3,
    layers: [thump(0, 0.2, [165, 48], 1), roar(0, 0.2, [1300, 240], 1.4)],
  },
  /** A crunch, and rubble falling. */
  brick: {
    length: 0.32,
    loudness: -23,
    bus: 'field',
    voices: 3,
    layers: [
      thump(0, 0.1, [190, 90], 0.45),
      crunch(0, 0.13, [1300, 600], 1.2),
      crunch(0.045, 0.07, 1900, 0.6),
      crunch(0.1, 0.08, 800, 0.7),
      crunch(0.165, 0.06, 1500, 0.3),
      crunch(0.23, 0.08, 650, 0.25),
    ],
  },
  /** A bright clang, and the shell whining off. */
  steel: {
    length: 0.36,
    loudness: -24,
    bus: 'field',
    voices: 3,
    layers: [
      ...clang(0, 0.36, 760, 0.5),
      crunch(0, 0.03, 3600, 0.7),
      { wave: 'sine', pitch: [2500, 1500], gain: 0.12, at: 0.02, length: 0.22, decay: 22, attack: 0.03 },
    ],
  },
  /** A hollow hull, dented. */
  armourHit: {
    length: 0.42,
    loudness: -19,
    bus: 'field',
    voices: 2,
    layers: [...clang(0, 0.42, 270, 0.6), thump(0, 0.12, [170, 80], 0.6), crunch(0, 0.06, 1700, 0.8)],
  },
  /** A blast, and scrap landing. */
  enemyExplosion: {
    length: 0.8,
    loudness: -18,
    drive: 1.5,
    bus: 'field',
    voices: 3,
    layers: [
      thump(0, 0.45, [160, 40], 0.9),
      roar(0, 0.75, [2600, 180], 1.8),
      crunch(0.06, 0.2, [1100, 500], 0.8),
      ...clang(0.22, 0.2, 540, 0.09),
      ...clang(0.37, 0.18, 910, 0.05),
      ...clang(0.5, 0.25, 660, 0.035),
    ],
  },
  /** A player's tank or the beacon: two blasts, and iron groaning as it falls. */
  greatExplosion: {
    length: 1.8,
    loudness: -15,
    drive: 1.8,
    bus: 'signal',
    voices: 2,
    layers: [
      thump(0, 0.7, [130, 32], 0.8),
      roar(0, 0.6, [3600, 400], 1.3),
      thump(0.19, 0.9, [100, 30], 0.7),
      roar(0.19, 1.6, [1700, 110], 1.8),
      ...clang(0.02, 1.3, 175, 0.25),
      {
        wave: 'pulse',
        pitch: [140, 62],
        filter: { pass: 'band', hertz: [620, 260], q: 3 },
        gain: 0.25,
        at: 0.4,
        length: 1.1,
        decay: 18,
        attack: 0.2,
        release: 0.3,
      },
      crunch(0.62, 0.16, 900, 0.25),
      crunch(0.9, 0.2, 600, 0.15),
    ],
  },
  /** A holed tin, and a hiss that rises for as long as the fuse burns. */
  drumLit: {
    length: FUSE,
    loudness: -23,
    bus: 'field',
    voices: 2,
    layers: [
      ...clang(0, 0.16, 410, 0.4),
      {
        wave: 'noise',
        filter: { pass: 'band', hertz: [1300, 4200], q: 3 },
        gain: 0.14,
        at: 0,
        length: FUSE,
        decay: -6,
        attack: 0.08,
      },
    ],
  },
  /** A deep boom, and the fire drawing breath. */
  drumBurst: {
    length: 1.15,
    loudness: -17,
    drive: 1.5,
    bus: 'field',
    voices: 3,
    layers: [
      thump(0, 0.7, [115, 34], 1),
      crunch(0, 0.08, 2200, 0.7),
      ...clang(0, 0.45, 205, 0.3),
      { ...roar(0, 0.3, [350, 2400], 1.3), decay: 4, attack: 0.04, release: 0.15 },
      { ...roar(0.15, 1, [2000, 220], 1.2), attack: 0.1 },
    ],
  },
  /** Treads scraping over ice. */
  skid: {
    length: 0.47,
    loudness: -27,
    bus: 'field',
    voices: 2,
    layers: [
      { ...crunch(0, 0.47, [3400, 1500], 1), decay: 14, attack: 0.04, release: 0.2 },
      {
        wave: 'triangle',
        pitch: [1180, 940],
        gain: 0.14,
        at: 0.03,
        length: 0.4,
        decay: 12,
        attack: 0.08,
        release: 0.2,
      },
    ],
  },
} satisfies Record<string, Cue>;
