import type { Cue } from '../../cues/cue';
import { bell, chime, horn, pluck, reed } from '../../cues/instruments';
import { whine } from '../../cues/machinery';
import { hertzOf, phrase } from '../../cues/notation';

const TIDINGS = { bus: 'signal', voices: 1 } as const;

/** All on D, like the campaigns' tunes, so that two may overlap. */
export const PROGRESS_CUES = {
  /** The foghorn, short and then long. */
  waveBegan: {
    ...TIDINGS,
    length: 1.4,
    loudness: -18,
    spacing: 0.6,
    layers: phrase(horn, 'A2:2 D3:5', { beat: 0.2, gain: 1 }),
  },
  /** All's well: a turn on the squeezebox, and one bell. */
  waveCleared: {
    ...TIDINGS,
    length: 1.2,
    loudness: -19,
    spacing: 0.6,
    layers: [
      ...phrase(reed, 'B4 G4 A4 D5:4', { beat: 0.11, gain: 0.7 }),
      ...phrase(pluck, 'G2:3 D3:5', { beat: 0.11, gain: 0.5 }),
      ...bell(0.33, 0.85, hertzOf('D5'), 0.3),
    ],
  },
  /** A bosun's pipe, and two chimes. */
  promoted: {
    ...TIDINGS,
    length: 1,
    loudness: -21,
    spacing: 0.6,
    layers: [
      { ...whine(0, 0.16, [1175, 1760], 0.4), decay: 0, attack: 0.03 },
      { ...whine(0.14, 0.3, 1760, 0.4), decay: 10, attack: 0.02, release: 0.12 },
      ...phrase(chime, '-:3 D5 A5', { beat: 0.1, gain: 0.8, ring: 0.58 }),
    ],
  },
  /** Rung changes over a rising chord. */
  medal: {
    ...TIDINGS,
    length: 2.2,
    loudness: -16,
    spacing: 1,
    layers: [
      ...phrase(bell, 'A5 F#5 D5 | B5 G5 E5 | D6', { beat: 0.15, gain: 0.45, ring: 1.25 }),
      ...phrase(reed, 'F#4:3 G4:3 A4:7', { beat: 0.15, gain: 0.55 }),
      ...phrase(pluck, 'D3:3 E3:3 D3:7', { beat: 0.15, gain: 0.5 }),
    ],
  },
} satisfies Record<string, Cue>;
