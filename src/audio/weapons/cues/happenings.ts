import type { Cue } from '../../cues/cue';
import { chime, clang, crunch, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';
import { blip, blips, cue } from './voice';

const SIGNAL = { bus: 'signal', voices: 1 } as const;

/** What belongs to no weapon's own mechanism. */
export const HAPPENINGS = {
  /** A hollow knock, and the shell whistles off. */
  shellBatted: cue(0.3, -23, [
    thump(0, 0.07, [760, 520], 1),
    crunch(0, 0.04, 2000, 1),
    whine(0.03, 0.26, [1300, 3000], 0.4),
  ]),
  /** A growl that bends up into a clear note. */
  enemyTurned: cue(0.6, -23, [
    buzz(0, 0.2, [82, 392], [400, 1800], 1),
    ...chime(0.18, 0.4, 784, 0.6),
    ...chime(0.27, 0.32, 1047, 0.5),
  ]),
  /** An enemy's cough with a blip in it. */
  turncoatFired: cue(0.15, -29, [thump(0, 0.13, [280, 125], 1), blip(0, 0.07, [1050, 784], 0.3)]),
  turncoatStruck: cue(0.1, -33, [...clang(0, 0.09, 1130, 0.5), crunch(0, 0.06, 2200, 0.8)]),
  /** A crackle that scatters upward. */
  infectionSpread: cue(0.32, -27, [
    buzz(0, 0.3, [58, 87], [1200, 3600], 1),
    ...blips(0.03, 0.045, [370, 990, 523, 1400, 740], 0.25),
  ]),
  /** A whistle down, a thud, and a locator's two pips. */
  crateDropped: {
    ...SIGNAL,
    length: 0.85,
    loudness: -22,
    layers: [
      { ...whine(0, 0.3, [1900, 700], 0.3), decay: 0, attack: 0.08 },
      thump(0.3, 0.2, [190, 75], 1),
      crunch(0.3, 0.14, 650, 1.2),
      ...blips(0.55, 0.14, [1397, 1397], 0.25),
    ],
  },
  /** Latches, a bolt, and power coming on. */
  crateTaken: {
    ...SIGNAL,
    length: 0.6,
    loudness: -19,
    layers: [
      ...clicks([0, 0.06], 1300, 1.5),
      rush(0.08, 0.12, [900, 2600], 0.8, 2),
      ...clang(0.19, 0.14, 610, 0.5),
      blip(0.22, 0.14, [220, 880], 0.5),
      ...chime(0.34, 0.25, 1760, 0.5),
    ],
  },
} satisfies Record<string, Cue>;
