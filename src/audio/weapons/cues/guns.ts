import { chime, clang, crunch, roar, thump } from '../../cues/instruments';
import { buzz, clicks, rush, whine } from '../../cues/machinery';
import { blip, blips, cue, during, swelling, type Voice } from './voice';

/** The weapons with a magazine. */
export const GUNS = {
  /** Two steps down, a high tick, and a counter that runs up to full. */
  bit_pistol: {
    shot: cue(0.13, -24, [
      blip(0, 0.04, 1320, 0.8),
      blip(0.035, 0.09, [660, 440], 0.8),
      thump(0, 0.06, [300, 140], 0.7),
    ]),
    impact: cue(0.08, -31, [blip(0, 0.04, 1980, 0.6), crunch(0, 0.07, 2900, 0.8)]),
    reload: during('bit_pistol', 'reload', -31, (length) => [
      ...clicks([0.05, length * 0.55, length * 0.85], 1500, 1.6),
      ...blips(length * 0.2, length * 0.08, [520, 610, 720, 850], 0.3),
    ]),
  },
  /** A spring and a slide, a plug going home, a tight pop, and three drives pressed in. */
  usb_launcher: {
    shot: cue(0.22, -24, [whine(0, 0.2, [190, 520], 1), rush(0, 0.12, [900, 2200], 0.9, 2), ...clicks([0], 800, 1)]),
    impact: cue(0.2, -28, [
      ...clicks([0, 0.045], 1200, 1.5),
      thump(0, 0.07, [420, 260], 0.6),
      blip(0.1, 0.09, 1570, 0.3),
    ]),
    burst: cue(
      0.45,
      -21,
      [blip(0, 0.06, [2100, 700], 0.35), thump(0.02, 0.3, [210, 60], 1), roar(0.02, 0.42, [3400, 300], 1.5)],
      1.5,
    ),
    reload: during('usb_launcher', 'reload', -31, (length) =>
      [0.2, 0.47, 0.74].flatMap((share, i) => [
        crunch(length * share, 0.04, 1900, 1),
        thump(length * share + 0.02, 0.08, [330 + 45 * i, 240], 0.5),
      ]),
    ),
  },
  /** A blast with a crowd of tones in it, a line going dead, and the pump. */
  ddos_shotgun: {
    shot: cue(
      0.36,
      -20,
      [
        roar(0, 0.34, [5200, 500], 1.6),
        thump(0, 0.16, [180, 70], 1),
        ...blips(0.02, 0.022, [1710, 930, 2240, 1180, 1490, 810, 1930, 690], 0.2),
      ],
      1.5,
    ),
    impact: cue(0.24, -31, [buzz(0, 0.23, [310, 95], [1400, 400], 1), crunch(0, 0.05, 1700, 0.5)]),
    reload: during('ddos_shotgun', 'reload', -29, (length) => [
      rush(length * 0.2, 0.13, [700, 1500], 0.7, 2),
      ...clang(length * 0.33, 0.08, 390, 0.4),
      rush(length * 0.55, 0.12, [1500, 700], 0.7, 2),
      ...clang(length * 0.68, 0.12, 520, 0.5),
    ]),
  },
  /** A short chirp for each packet, a tap, and a row of plugs with a link's chatter. */
  packet_machine_gun: {
    shot: cue(0.08, -27, [blip(0, 0.06, [940, 560], 0.7), crunch(0, 0.05, [2600, 1300], 1), thump(0, 0.05, 170, 0.6)]),
    impact: cue(0.06, -35, [crunch(0, 0.04, 4100, 1), whine(0, 0.05, [2500, 1900], 0.4)]),
    reload: during('packet_machine_gun', 'reload', -31, (length) => [
      ...clicks(
        [0.1, 0.2, 0.3, 0.4].map((share) => share * length),
        2500,
        1.4,
      ),
      ...blips(length * 0.58, 0.04, [1120, 1680, 1120, 2050, 1680, 2050], 0.2),
    ]),
  },
  /** A plunger's hiss, a prick and a gulp, and a capsule filling. */
  sql_injector: {
    shot: cue(0.22, -26, [
      rush(0, 0.2, [5600, 2600], 1, 3),
      whine(0, 0.12, [700, 2600], 0.35),
      thump(0, 0.05, 260, 0.4),
    ]),
    impact: cue(0.22, -28, [...chime(0, 0.06, 2900, 0.4), whine(0.05, 0.15, [240, 640], 1)]),
    reload: during('sql_injector', 'reload', -32, (length) => [
      swelling(rush(0.04, length * 0.5, [600, 1700], 0.25, 5)),
      ...[0.25, 0.4, 0.52, 0.62].map((share, i) => whine(length * share, 0.07, [380 + 90 * i, 700 + 150 * i], 0.6)),
      ...clicks([length * 0.86], 3100, 1.2),
    ]),
  },
} satisfies Record<string, Voice>;
