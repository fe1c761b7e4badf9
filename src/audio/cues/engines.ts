import type { Layer } from '../synth/layer';
import type { Recipe } from '../synth/render';
import { crunch, roar } from './instruments';

/** Seconds. Long enough that the noise is not heard to repeat. */
const LOOP = 1.6;

/** The weight of each stroke in turn: a boat's diesel, with one strong cylinder. */
const LOPE = [1, 0.62, 0.8, 0.58];

/** Spreads strokes evenly round the loop. */
function strokes(count: number, stroke: (at: number, weight: number) => Layer[]): Layer[] {
  return Array.from({ length: count }, (_, i) => stroke((i * LOOP) / count, LOPE[i % LOPE.length] ?? 1)).flat();
}

function chug(at: number, length: number, hertz: number, gain: number): Layer {
  const filter = { pass: 'low', hertz: [hertz * 8, hertz * 3], q: 1.2 } as const;
  return { wave: 'pulse', pitch: [hertz, hertz * 0.8], filter, gain, at, length, decay: 16, attack: 0.008 };
}

export const ENGINES = {
  idling: {
    length: LOOP,
    loudness: -36,
    loop: true,
    layers: strokes(12, (at, weight) => [chug(at, 0.19, 58, weight), roar(at, 0.14, 480, weight * 0.6)]),
  },
  /** Twice the strokes, and the clatter of track links across them. */
  driving: {
    length: LOOP,
    loudness: -30,
    loop: true,
    layers: [
      ...strokes(24, (at, weight) => [chug(at, 0.11, 80, weight), roar(at, 0.1, 750, weight * 0.7)]),
      ...strokes(16, (at, weight) => [crunch(at + 0.03, 0.045, 1100 + 600 * weight, weight * 0.3)]),
    ],
  },
} satisfies Record<string, Recipe>;

export type EngineName = keyof typeof ENGINES;
