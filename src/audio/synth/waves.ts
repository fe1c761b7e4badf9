import { fraction, type Random } from '../../sim/random';
import { glide, type Layer, SAMPLE_RATE } from './layer';

/** The share of its cycle for which a pulse is high: reedy, with the even harmonics left in. */
const DUTY = 0.3;

/** Overwrites `samples` with the layer's bare wave. */
export function oscillate(samples: Float32Array, { wave, pitch = 0 }: Layer, random: Random): void {
  const [hertz, factor] = glide(pitch, samples.length);
  if (wave === 'noise') hiss(samples, random);
  else if (wave === 'pulse') pulse(samples, hertz, factor);
  else if (wave === 'triangle') triangle(samples, hertz, factor);
  else if (factor === 1) ring(samples, hertz);
  else whine(samples, hertz, factor);
}

function hiss(samples: Float32Array, random: Random): void {
  for (let i = 0; i < samples.length; i++) samples[i] = fraction(random) * 2 - 1;
}

/** Steady sines are most of the work, so they come from a recurrence and not from `Math.sin`. */
function ring(samples: Float32Array, hertz: number): void {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const feedback = 2 * Math.cos(angle);
  let last = -Math.sin(angle);
  let now = 0;
  for (let i = 0; i < samples.length; i++) {
    samples[i] = now;
    const next = feedback * now - last;
    last = now;
    now = next;
  }
}

/** Each shape has a loop of its own: one shared loop is compiled afresh for every shape that it meets. */
function triangle(samples: Float32Array, hertz: number, factor: number): void {
  let stride = hertz / SAMPLE_RATE;
  let phase = 0.25;
  for (let i = 0; i < samples.length; i++) {
    samples[i] = 4 * Math.abs(phase - 0.5) - 1;
    phase += stride;
    phase -= Math.floor(phase);
    stride *= factor;
  }
}

function whine(samples: Float32Array, hertz: number, factor: number): void {
  let stride = (2 * Math.PI * hertz) / SAMPLE_RATE;
  let angle = 0;
  for (let i = 0; i < samples.length; i++) {
    samples[i] = Math.sin(angle);
    angle += stride;
    stride *= factor;
  }
}

/** Centred on zero, with both edges rounded against aliasing. */
function pulse(samples: Float32Array, hertz: number, factor: number): void {
  let stride = hertz / SAMPLE_RATE;
  let phase = 0;
  for (let i = 0; i < samples.length; i++) {
    const high = phase < DUTY;
    const sinceFall = high ? phase - DUTY + 1 : phase - DUTY;
    samples[i] = (high ? 1 - DUTY : -DUTY) + (rounding(phase, stride) - rounding(sinceFall, stride)) / 2;
    phase += stride;
    phase -= Math.floor(phase);
    stride *= factor;
  }
}

/** The polynomial correction (PolyBLEP) for a step at phase 0. */
function rounding(phase: number, stride: number): number {
  if (phase < stride) return -((1 - phase / stride) ** 2);
  return phase > 1 - stride ? (1 + (phase - 1) / stride) ** 2 : 0;
}
