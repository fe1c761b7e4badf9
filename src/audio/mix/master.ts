import { fromDecibels } from '../synth/layer';

/** No sample leaves the master bus above this: -1 dB of full scale. */
export const CEILING = 0.89;

/** Below this the ceiling leaves the signal alone. */
const KNEE = 0.7;

/** The input at each end of the curve. A wave shaper holds its end values for anything beyond. */
const REACH = 2;

const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.002, release: 0.15 } as const;

/** Decibels that a Web Audio compressor adds unasked: 0.6 of what it takes from full scale. */
const MAKE_UP = -0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio);

export interface Master {
  input: AudioNode;
  volume: AudioParam;
}

/** Straight up to the knee, then bending to meet the ceiling. */
export function ceilingCurve(): Float32Array<ArrayBuffer> {
  const half = 1024;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, i) => {
    const input = (i / half - 1) * REACH;
    const over = Math.abs(input) - KNEE;
    return over > 0 ? Math.sign(input) * (KNEE + room * Math.tanh(over / room)) : input;
  });
}

/** The limiter turns a crowd down cleanly, but can overshoot. The curve after it can't, as it is not oversampled. */
export function createMaster(context: BaseAudioContext, gain: number): Master {
  const input = new DynamicsCompressorNode(context, LIMITER);
  const volume = new GainNode(context, { gain });
  input
    .connect(new GainNode(context, { gain: fromDecibels(-MAKE_UP) / REACH }))
    .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
    .connect(volume)
    .connect(context.destination);
  return { input, volume: volume.gain };
}
