import { WAVE } from '../../content/rules';
import { TICKS_PER_SECOND } from '../../content/time';
import type { Cue } from './cue';
import { bell, horn, pluck, reed } from './instruments';
import { phrase } from './notation';

/** Seconds. */
const OPENING = WAVE.opening / TICKS_PER_SECOND;

/** Seconds a quaver. The opening is 26 of them, however long the rules make it. */
const BEAT = { opening: OPENING / 26, won: 0.14, lost: 0.24 };

/** All three are in six-eight, on D. */
export const TUNES = {
  /** Two bells call the watch, and a Dorian shanty climbs to the foghorn. */
  opening: {
    length: OPENING,
    loudness: -16,
    bus: 'signal',
    voices: 1,
    layers: [
      ...phrase(bell, 'D5 D5:18 | D5', { beat: BEAT.opening, gain: 0.4, ring: 7 * BEAT.opening }),
      ...phrase(reed, '- | D4:2 A4 G4 A4 F4 | E4:2 C4 G4:2 E4 | F4 A4 B4 C5:2 G4 | D5:6', {
        beat: BEAT.opening,
        gain: 0.8,
      }),
      ...phrase(pluck, '- | D3:3 A2:3 | C3:3 G2:3 | F2:3 C3:3', { beat: BEAT.opening, gain: 0.6 }),
      ...phrase(horn, '-:19 | D2:7', { beat: BEAT.opening, gain: 0.5 }),
    ],
  },
  /** The shanty comes home in the major. It waits for the last wreck to settle. */
  won: {
    length: 3.1,
    loudness: -16,
    bus: 'signal',
    voices: 1,
    layers: [
      ...phrase(reed, '-:2 | D4:2 A4 G4 A4 F#4 | B4:2 G4 E5:2 C#5 | D5:6', { beat: BEAT.won, gain: 0.8 }),
      ...phrase(reed, '-:14 | F#4:6', { beat: BEAT.won, gain: 0.4 }),
      ...phrase(pluck, '-:2 | D3:3 F#2:3 | G2:3 A2:3 | D3:7', { beat: BEAT.won, gain: 0.6 }),
      ...phrase(bell, '-:14 | A5:1.5 A5', { beat: BEAT.won, gain: 0.3, ring: 0.9 }),
    ],
  },
  /** After the explosion the tune sinks, and the foghorn takes over from the light. */
  lost: {
    length: 4.6,
    loudness: -16,
    bus: 'signal',
    voices: 1,
    layers: [
      ...phrase(reed, '-:3 | A4:2 F4 G4:2 C4 | E4:2 A3 D4:4', { beat: BEAT.lost, gain: 0.7 }),
      ...phrase(pluck, '-:3 | F2:3 C3:3 | A2:3', { beat: BEAT.lost, gain: 0.55 }),
      ...phrase(horn, '-:12 | D2:7', { beat: BEAT.lost, gain: 0.7 }),
      ...phrase(bell, '-:12 | D4:7', { beat: BEAT.lost, gain: 0.4 }),
    ],
  },
} satisfies Record<string, Cue>;
