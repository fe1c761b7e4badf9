/** Samples a second. A whole number of them fills a tick, and no cue needs more than 12 kHz. */
export const SAMPLE_RATE = 24_000;

/** Hertz: steady, or gliding from the first figure to the second in even musical steps. */
export type Sweep = number | readonly [from: number, to: number];

export interface Filter {
  pass: 'low' | 'band';
  hertz: Sweep;
  /** Resonance. 0.7 has none. */
  q: number;
}

/** One oscillator, through one filter, under one envelope. A cue is a sum of layers. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'pulse' | 'noise';
  /** Noise has none. */
  pitch?: Sweep;
  filter?: Filter;
  gain: number;
  /** Seconds from the start of the cue. */
  at: number;
  /** Seconds. */
  length: number;
  /** Decibels lost over the length. */
  decay: number;
  /** Seconds of fade at each end. */
  attack?: number;
  release?: number;
}

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** The first value of a sweep, and the factor that carries it to the last in `steps` steps. */
export function glide(sweep: Sweep, steps: number): [start: number, factor: number] {
  return typeof sweep === 'number' ? [sweep, 1] : [sweep[0], (sweep[1] / sweep[0]) ** (1 / steps)];
}
