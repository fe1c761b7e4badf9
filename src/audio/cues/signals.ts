import type { Cue } from './cue';
import { bell, chime, clang, crunch, horn, pluck, reed, thump } from './instruments';
import { phrase } from './notation';

export const SIGNALS = {
  /** A buoy's bell, rocking. */
  supplyDropped: {
    length: 0.95,
    loudness: -20,
    bus: 'signal',
    voices: 1,
    layers: phrase(chime, 'E5:2 B5 E5', { beat: 0.11, gain: 1, ring: 0.6 }),
  },
  /** A crate's lid, and a skip on the squeezebox. */
  supplyTaken: {
    length: 0.65,
    loudness: -17,
    bus: 'signal',
    voices: 2,
    layers: [
      thump(0, 0.09, [300, 170], 0.8),
      crunch(0, 0.05, 1300, 0.6),
      ...phrase(reed, '- G4:2 F4 C5:4', { beat: 0.05, gain: 0.8 }),
      ...phrase(chime, '-:4 G5:9', { beat: 0.05, gain: 0.35 }),
    ],
  },
  /** A peal over a held chord. */
  extraLife: {
    length: 1.5,
    loudness: -15,
    bus: 'signal',
    voices: 1,
    layers: [
      ...phrase(chime, 'A5:2 D5 B5:2 E5 D6', { beat: 0.1, gain: 0.8, ring: 0.85 }),
      ...phrase(reed, 'D4:3 G4:3 F#4:7', { beat: 0.1, gain: 0.5 }),
      ...phrase(pluck, '-:6 D3:7', { beat: 0.1, gain: 0.5 }),
    ],
  },
  /** One bell, stopped by a hand. */
  pause: {
    length: 0.45,
    loudness: -21,
    bus: 'signal',
    voices: 1,
    layers: [...bell(0, 0.45, 440, 1), thump(0.16, 0.08, [190, 130], 0.35)],
  },
  /** Breaking glass, then three blasts of two horns a tritone apart, under a hammered bell. The loudest cue. */
  beaconHit: {
    length: 1.45,
    loudness: -12,
    bus: 'signal',
    voices: 1,
    spacing: 0.9,
    ducks: true,
    drive: 2.2,
    layers: [
      thump(0, 0.3, [170, 55], 0.6),
      crunch(0, 0.25, [5200, 3000], 0.4),
      ...clang(0.02, 0.3, 1900, 0.1),
      ...phrase(horn, 'A3:3 - A3:3 - A3:5', { beat: 0.11, gain: 0.8 }),
      ...phrase(horn, 'D#4:3 - D#4:3 - D#4:5', { beat: 0.11, gain: 0.6 }),
      ...phrase(bell, 'D#6 D#6 D#6 D#6 D#6', { beat: 0.22, gain: 0.4, ring: 0.55 }),
    ],
  },
} satisfies Record<string, Cue>;
