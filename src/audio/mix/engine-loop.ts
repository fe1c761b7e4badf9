/** Seconds: the time constant of a change of gain. */
const FADE = 0.06;

/** A loop that always runs, and is only turned up and down. */
export class EngineLoop {
  readonly #level: GainNode;
  #gain = 0;

  constructor(bus: AudioNode, buffer: AudioBuffer) {
    const source = new AudioBufferSourceNode(bus.context, { buffer, loop: true });
    this.#level = new GainNode(bus.context, { gain: 0 });
    source.connect(this.#level).connect(bus);
    source.start();
  }

  fadeTo(gain: number): void {
    if (gain === this.#gain) return;
    this.#gain = gain;
    this.#level.gain.setTargetAtTime(gain, this.#level.context.currentTime, FADE);
  }
}
