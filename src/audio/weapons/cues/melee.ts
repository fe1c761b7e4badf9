import { clang, crunch, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';
import { blip, blips, cue, during, swelling, type Voice } from './voice';

/** The weapons that are swung. Each `attack` is the wind-up, and is over as the stroke lands. */
export const MELEE = {
  /** Loose keys rattle, a flat swish, and a slap that scatters them. */
  combat_keyboard: {
    attack: during('combat_keyboard', 'attack', -34, () => clicks([0, 0.05, 0.085, 0.14], 2300, 1)),
    shot: cue(0.22, -26, [{ ...rush(0, 0.2, [1700, 520], 1, 1.2), attack: 0.025 }, ...clicks([0.03, 0.08], 2700, 0.5)]),
    impact: cue(
      0.36,
      -23,
      [thump(0, 0.1, [470, 190], 1), crunch(0, 0.08, 1250, 1.6), ...clicks([0.06, 0.1, 0.15, 0.22, 0.3], 3000, 0.55)],
      1.5,
    ),
  },
  /** A servo lifts it, the air parts, the ground rings, and what it stuns gives two error tones. */
  debug_hammer: {
    attack: during('debug_hammer', 'attack', -33, (length) => [buzz(0, length * 0.55, [120, 290], [500, 1500], 1)]),
    shot: cue(0.14, -29, [{ ...rush(0, 0.13, [900, 240], 1, 1.5), attack: 0.015 }]),
    burst: cue(
      0.6,
      -19,
      [
        thump(0, 0.4, [150, 42], 1.2),
        ...clang(0, 0.55, 205, 0.5),
        roar(0, 0.3, [2000, 200], 1),
        ...clicks([0.14, 0.23], 700, 0.3),
      ],
      1.5,
    ),
    impact: cue(0.34, -31, blips(0.1, 0.11, [415, 293], 1)),
  },
  /** A sour hum rises, the blade sings, and the wound skitters. */
  malware_scythe: {
    attack: during('malware_scythe', 'attack', -35, (length) =>
      [1, 1.06].map((sour) => swelling(buzz(0, length * 0.48, [98 * sour, 165 * sour], 620, 1))),
    ),
    shot: cue(0.36, -25, [
      { ...rush(0, 0.28, [4800, 1300], 1.4, 4), attack: 0.03 },
      whine(0.02, 0.33, [2350, 1660], 0.3),
      whine(0.02, 0.33, [2490, 1760], 0.25),
    ]),
    impact: cue(0.24, -28, [
      crunch(0, 0.07, [3300, 1500], 1.4),
      blip(0.04, 0.05, [1400, 300], 0.4),
      ...blips(0.1, 0.03, [233, 1245, 311, 880], 0.3),
    ]),
  },
} satisfies Record<string, Voice>;
