import { chime, clang, crunch, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';
import { blip, blips, cue, during, swelling, type Voice } from './voice';

/** The weapons that charge. Each charge grows until the shot, so that its moment can be heard coming. */
export const HEAVY = {
  /** Glass that climbs, a bright sear, a sizzle, and a small fan. */
  fiber_optic_laser: {
    charge: during('fiber_optic_laser', 'charge', -29, (length) =>
      [1, 1.5].map((part) => swelling(whine(0, length, [480 * part, 1750 * part], 1 / part ** 2))),
    ),
    shot: cue(0.4, -22, [
      whine(0, 0.38, [2700, 880], 0.7),
      whine(0, 0.38, [2740, 905], 0.5),
      buzz(0, 0.36, 218, [3200, 1100], 1),
    ]),
    impact: cue(0.2, -31, [
      { ...rush(0, 0.19, [7000, 4600], 1, 2), attack: 0.006 },
      ...clicks([0.02, 0.09], 5200, 0.5),
    ]),
    cooldown: during('fiber_optic_laser', 'cooldown', -36, (length) => [
      rush(0, length, [3800, 1500], 1, 2),
      whine(0, length, [1150, 380], 0.15),
    ]),
  },
  /** Clamps open on a rising throb, a deep lob, a dull knock, the heaviest blast, and clamps shut. */
  kernel_cannon: {
    charge: during('kernel_cannon', 'charge', -27, (length) => [
      swelling(buzz(0, length, [46, 138], [240, 900], 1)),
      ...[0.08, 0.33, 0.58].flatMap((share, i) => clang(length * share, 0.09, 300 + 70 * i, 0.35)),
    ]),
    shot: cue(
      0.42,
      -20,
      [thump(0, 0.4, [260, 52], 1.2), buzz(0, 0.3, [140, 60], [900, 260], 0.9), roar(0, 0.2, 1300, 0.7)],
      2,
    ),
    impact: cue(0.14, -27, [...clang(0, 0.13, 335, 0.6), crunch(0, 0.08, 600, 1)]),
    burst: cue(
      1.1,
      -17,
      [thump(0, 0.8, [112, 30], 1.2), roar(0, 1.08, [2900, 110], 2), buzz(0.04, 0.7, [220, 37], [1800, 200], 0.5)],
      2,
    ),
    cooldown: during('kernel_cannon', 'cooldown', -32, (length) => [
      rush(0, length * 0.7, [2100, 800], 1),
      ...clang(length * 0.72, 0.16, 262, 0.5),
    ]),
  },
  /** Three chambers work in turn, a round note for each burst, a bracket's snap, and a chord when it builds. */
  supreme_compiler: {
    charge: during('supreme_compiler', 'charge', -30, (length) =>
      [349, 466, 622].flatMap((pitch, i) =>
        blips((length * i) / 3, length / 12, [pitch, pitch * 2, pitch], 0.5 + 0.25 * i),
      ),
    ),
    shot: cue(0.15, -24, [blip(0, 0.13, [700, 349], 0.7), thump(0, 0.14, [520, 175], 1), crunch(0, 0.04, 3400, 0.5)]),
    impact: cue(0.14, -29, [...clicks([0, 0.05], 1650, 1.4), ...chime(0.02, 0.11, 1245, 0.4)]),
    burst: cue(
      0.75,
      -19,
      [
        thump(0, 0.4, [175, 58], 1.2),
        roar(0, 0.5, [3000, 260], 1.3),
        ...[466, 622, 932].flatMap((pitch) => chime(0.02, 0.7, pitch, 0.22)),
      ],
      1.5,
    ),
    cooldown: during('supreme_compiler', 'cooldown', -36, (length) =>
      [0, 1, 2].map((i) => rush((length * i) / 3, length / 4, [2900 - 600 * i, 1500 - 300 * i], 1, 2)),
    ),
  },
  /** Platters spin up under a seeking arm, a long wipe, a scratch, and platters run down. */
  formatter_9000: {
    charge: during('formatter_9000', 'charge', -26, (length) => [
      swelling(whine(0, length, [150, 3100], 0.25)),
      swelling(buzz(0, length, [30, 120], [400, 2400], 0.6)),
      ...clicks(
        [0.1, 0.3, 0.46, 0.58, 0.68, 0.76, 0.83, 0.89].map((share) => share * length),
        1050,
        2.2,
      ),
    ]),
    shot: cue(
      0.95,
      -18,
      [
        { ...rush(0, 0.93, [7500, 260], 2, 1.4), attack: 0.02, decay: 14 },
        thump(0, 0.5, [96, 38], 1),
        whine(0, 0.8, [3100, 120], 0.4),
      ],
      1.5,
    ),
    impact: cue(0.18, -29, [buzz(0, 0.16, [62, 48], [4200, 2200], 1), crunch(0, 0.12, [900, 5200], 0.5)]),
    cooldown: during('formatter_9000', 'cooldown', -29, (length) => [
      { ...whine(0, length, [1900, 110], 0.5), decay: 10 },
      ...clicks([length * 0.8, length * 0.9], 820, 1.2),
    ]),
  },
} satisfies Record<string, Voice>;
