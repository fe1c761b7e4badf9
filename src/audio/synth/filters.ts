import { type Filter, glide, SAMPLE_RATE } from './layer';

/** Samples between retunings of a sweeping filter. */
const BLOCK = 32;

/** A two-pole state-variable filter, in place. Its trapezoidal form stays stable through any sweep. */
export function applyFilter(samples: Float32Array, { pass, hertz, q }: Filter): void {
  const [start, factor] = glide(hertz, samples.length / BLOCK);
  const keepsLow = pass === 'low';
  let cutoff = start;
  let bandState = 0;
  let lowState = 0;
  for (let from = 0; from < samples.length; from += BLOCK) {
    const slope = Math.tan((Math.PI * cutoff) / SAMPLE_RATE);
    const scale = 1 / (1 + slope * (slope + 1 / q));
    const to = Math.min(samples.length, from + BLOCK);
    for (let i = from; i < to; i++) {
      const band = scale * (bandState + slope * ((samples[i] ?? 0) - lowState));
      const low = lowState + slope * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      samples[i] = keepsLow ? low : band;
    }
    cutoff *= factor;
  }
}

/** A one-pole high-pass, in place. It returns its state, from which a later call can go on. */
export function cutBelow(samples: Float32Array, hertz: number, state = 0): number {
  const rate = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  let low = state;
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i] ?? 0;
    low += rate * (sample - low);
    samples[i] = sample - low;
  }
  return low;
}
