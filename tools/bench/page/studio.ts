import { Mixer } from '../../../src/audio/mix/mixer';
import { peakOf } from '../../../src/audio/synth/level';
import { FRAMES_PER_SECOND } from '../pace';

const SAMPLE_RATE = 48_000;

/** Both speakers' samples. */
export type Recording = Float32Array[];

/** Sets a game up on a mixer, and returns what to do in each frame. */
export type Scene = (mixer: Mixer) => (count: number) => void;

/** Plays a scene into the browser's own Web Audio, faster than real time. */
export async function record(scene: Scene, seconds: number): Promise<Recording> {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const frame = scene(new Mixer(context));
  const stops = Array.from({ length: seconds * FRAMES_PER_SECOND }, (_, count) =>
    context.suspend(count / FRAMES_PER_SECOND),
  );
  const rendered = context.startRendering();
  for (const [count, stop] of stops.entries()) {
    await stop;
    frame(count);
    await context.resume();
  }
  const buffer = await rendered;
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export interface Levels {
  peak: number;
  /** Unweighted, in decibels of full scale. */
  rms: number;
}

/** Of the stretch between two times, in seconds. */
export function levelsOf(recording: Recording, from: number = 0, to: number = Infinity): Levels {
  const stretch = recording.map((speaker) => speaker.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE));
  const powers = stretch.map((samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
  const power = powers.reduce((sum, each) => sum + each) / powers.length;
  return { peak: Math.max(...stretch.map(peakOf)), rms: 10 * Math.log10(power) };
}
