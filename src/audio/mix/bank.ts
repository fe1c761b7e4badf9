import { SAMPLE_RATE } from '../synth/layer';
import { type Recipe, render } from '../synth/render';

/** Every sound's buffer, rendered once: ahead of time, or else when first asked for. */
export class Bank {
  readonly #context: BaseAudioContext;
  readonly #buffers = new Map<Recipe, AudioBuffer>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
  }

  /** Renders one sound a task, so that no gesture or frame waits for them all. */
  prepare([next, ...rest]: readonly (readonly [name: string, recipe: Recipe])[]): void {
    if (!next) return;
    setTimeout(() => {
      this.get(...next);
      this.prepare(rest);
    });
  }

  get(name: string, recipe: Recipe): AudioBuffer {
    const rendered = this.#buffers.get(recipe);
    if (rendered) return rendered;
    const samples = render(recipe, name);
    const buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(recipe, buffer);
    return buffer;
  }
}
