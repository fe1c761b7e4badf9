import { cutBelow } from './filters';
import { fromDecibels, toSamples } from './layer';

/** No cue alone goes above this. */
export const CUE_PEAK = 0.7;

/** Samples over which the ear sums loudness. */
const WINDOW = toSamples(0.1);

/** Hertz below which sound counts for less, as it does to the ear and on small speakers. */
const BASS = 150;

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) {
    const size = Math.abs(samples[i] ?? 0);
    if (size > peak) peak = size;
  }
  return peak;
}

/** The RMS of the loudest tenth of a second, with the bass discounted, in decibels of full scale. */
export function loudnessOf(samples: Float32Array): number {
  const weighted = samples.slice();
  cutBelow(weighted, BASS);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < weighted.length; i++) {
    const entering = weighted[i] ?? 0;
    const leaving = i < WINDOW ? 0 : (weighted[i - WINDOW] ?? 0);
    energy += entering * entering - leaving * leaving;
    if (energy > most) most = energy;
  }
  return 10 * Math.log10(most / WINDOW);
}

export function saturate(samples: Float32Array, drive: number): void {
  const gain = drive / peakOf(samples);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh((samples[i] ?? 0) * gain);
}

/** Scales the samples to a loudness, or as near to it as `CUE_PEAK` allows. */
export function level(samples: Float32Array, loudness: number): void {
  const gain = Math.min(fromDecibels(loudness - loudnessOf(samples)), CUE_PEAK / peakOf(samples));
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
}
