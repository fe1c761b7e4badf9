import type { Cue } from '../../cues/cue';
import { chime, clang, crunch, reed, thump } from '../../cues/instruments';
import { buzz, clicks, rush } from '../../cues/machinery';
import { hertzOf, phrase } from '../../cues/notation';

/** An answer to the player's own hand is the same wherever the tank is. */
const ANSWER = { bus: 'signal', voices: 2 } as const;

export const ORDER_CUES = {
  /** A footing set down, and two taps of a hammer. */
  built: {
    ...ANSWER,
    length: 0.5,
    loudness: -20,
    layers: [
      thump(0, 0.18, [190, 70], 1),
      crunch(0, 0.12, [900, 500], 0.9),
      ...clang(0.14, 0.14, 880, 0.3),
      ...clang(0.26, 0.24, 1175, 0.3),
    ],
  },
  /** A ratchet, and a step up. */
  levelled: {
    ...ANSWER,
    length: 0.42,
    loudness: -22,
    layers: [...clicks([0, 0.03, 0.06], 1900, 0.9), ...phrase(chime, '- A5 D6', { beat: 0.06, gain: 0.6, ring: 0.3 })],
  },
  /** A bolt wound out, and scrap poured into a bin. */
  sold: {
    ...ANSWER,
    length: 0.5,
    loudness: -23,
    layers: [
      buzz(0, 0.16, [260, 120], [1300, 600], 0.6),
      ...[1320, 990, 1170, 740].flatMap((hertz, i) => clang(0.12 + i * 0.06, 0.19, hertz, 0.3)),
    ],
  },
  /** A card dealt, and a chord on the squeezebox. */
  cardPicked: {
    ...ANSWER,
    length: 0.7,
    loudness: -20,
    layers: [
      rush(0, 0.09, [1800, 4200], 0.8),
      ...['D4', 'A4', 'E5'].flatMap((note, i) => reed(0.07 + i * 0.04, 0.4, hertzOf(note), 0.5)),
      ...chime(0.2, 0.5, hertzOf('A5'), 0.3),
    ],
  },
  /** Two soft knocks on a locked door, the second lower. */
  denied: {
    ...ANSWER,
    voices: 1,
    length: 0.3,
    loudness: -26,
    spacing: 0.15,
    layers: [
      { ...thump(0, 0.13, [262, 247], 1), attack: 0.008 },
      { ...thump(0.11, 0.18, [208, 196], 1), attack: 0.008 },
    ],
  },
  /** Coins on a counter, and a lock turned. */
  bought: {
    ...ANSWER,
    length: 0.9,
    loudness: -19,
    layers: [
      ...[2050, 2400, 1850].flatMap((hertz, i) => clang(i * 0.05, 0.14, hertz, 0.25)),
      ...clicks([0.2, 0.25], 1100, 1),
      thump(0.25, 0.1, [240, 140], 0.5),
      ...phrase(chime, '-:3 F#5 A5', { beat: 0.09, gain: 0.6, ring: 0.52 }),
    ],
  },
} satisfies Record<string, Cue>;
