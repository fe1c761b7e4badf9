import { createRandom } from '../../sim/random';
import { applyFilter, cutBelow } from './filters';
import { fromDecibels, type Layer, toSamples } from './layer';
import { level, saturate } from './level';
import { oscillate } from './waves';

export interface Recipe {
  /** Seconds. */
  length: number;
  /** Decibels of full scale, as `loudnessOf` measures them. */
  loudness: number;
  /** What runs past the end of a loop comes round to its start, so the seam is like any other moment. */
  loop?: boolean;
  /** How hard the peaks are rounded off, for more weight at the same height. 1 is gentle, 3 is gritty. */
  drive?: number;
  layers: readonly Layer[];
}

/** Seconds: the fades of a layer that names none, and of a whole cue's end. */
const ATTACK = 0.002;
const RELEASE = 0.02;

/** Hertz below which everything goes, and any offset with it. */
const RUMBLE = 22;

/** The same recipe and seed always give the same samples. */
export function render(
  { length, loudness, loop = false, drive, layers }: Recipe,
  seed: string,
): Float32Array<ArrayBuffer> {
  const random = createRandom(seed);
  const count = toSamples(length);
  const sum = new Float32Array(
    Math.max(count, ...layers.map((layer) => toSamples(layer.at) + toSamples(layer.length))),
  );
  const scratch = new Float32Array(toSamples(Math.max(...layers.map((layer) => layer.length))));
  for (const layer of layers) {
    const wave = scratch.subarray(0, toSamples(layer.length));
    oscillate(wave, layer, random);
    if (layer.filter) applyFilter(wave, layer.filter);
    fade(wave, layer.attack ?? ATTACK, layer.release ?? RELEASE);
    add(sum.subarray(toSamples(layer.at)), wave, layer.gain, fromDecibels(-layer.decay / wave.length));
  }

  const samples = sum.subarray(0, count);
  for (let from = count; loop && from < sum.length; from += count) add(samples, sum.subarray(from, from + count), 1, 1);
  if (drive) saturate(samples, drive);
  // A loop's filter starts in the state in which it ends.
  cutBelow(samples, RUMBLE, loop ? cutBelow(samples.slice(), RUMBLE) : 0);
  if (!loop) fade(samples, 0, RELEASE);
  level(samples, loudness);
  return samples;
}

function fade(samples: Float32Array, attack: number, release: number): void {
  const rise = Math.min(samples.length, toSamples(attack));
  const fall = Math.min(samples.length, toSamples(release));
  const last = samples.length - 1;
  for (let i = 0; i < rise; i++) samples[i] = ((samples[i] ?? 0) * i) / rise;
  for (let i = 0; i < fall; i++) samples[last - i] = ((samples[last - i] ?? 0) * i) / fall;
}

/** Adds the wave under a gain that is multiplied by `factor` at each sample. */
function add(samples: Float32Array, wave: Float32Array, gain: number, factor: number): void {
  let envelope = gain;
  for (let i = 0; i < wave.length; i++) {
    samples[i] = (samples[i] ?? 0) + (wave[i] ?? 0) * envelope;
    envelope *= factor;
  }
}
