import type { Heard } from '../hearing';

/** Seconds: the time constant of the fade where a voice is cut or taken up again. */
const FADE = 0.004;

/** All that is needed to play a cue, or to go on with it. */
export interface Take extends Heard {
  /** Playback speed. */
  rate: number;
  /** Seconds into the cue. */
  offset: number;
}

/** One cue, sounding. */
export class Voice {
  readonly take: Take;
  /** Seconds, on the context's clock. */
  readonly started: number;
  readonly ends: number;
  readonly #source: AudioBufferSourceNode;
  readonly #level: GainNode;

  constructor(bus: AudioNode, buffer: AudioBuffer, take: Take) {
    const { context } = bus;
    this.take = take;
    this.started = context.currentTime;
    this.ends = this.started + (buffer.duration - take.offset) / take.rate;
    this.#source = new AudioBufferSourceNode(context, { buffer, playbackRate: take.rate });
    // The panner gives each speaker 0.707 of a centred sound; this makes that up.
    const gain = take.gain * Math.SQRT2;
    this.#level = new GainNode(context, { gain: take.offset > 0 ? 0 : gain });
    if (take.offset > 0) this.#level.gain.setTargetAtTime(gain, this.started, FADE);

    const panner = new StereoPannerNode(context, { pan: take.pan });
    this.#source.connect(this.#level).connect(panner).connect(bus);
    this.#source.onended = () => panner.disconnect();
    this.#source.start(this.started, take.offset);
  }

  /** Fades out without a click, and returns what was left to play. */
  stop(): Take {
    const now = this.#source.context.currentTime;
    this.#level.gain.setTargetAtTime(0, now, FADE);
    this.#source.stop(now + 10 * FADE);
    return { ...this.take, offset: this.take.offset + (now - this.started) * this.take.rate };
  }
}
