import { CUES, type CueName } from '../cues';
import { ENGINES, type EngineName } from '../cues/engines';
import { SAMPLE_RATE } from '../synth/layer';
import { type Recipe, render } from '../synth/render';

type Name = CueName | EngineName;

const RECIPES: Record<Name, Recipe> = { ...CUES, ...ENGINES };

/** Every sound's buffer, rendered once: ahead of time, or else when first asked for. */
export class Bank {
  readonly #context: BaseAudioContext;
  readonly #buffers = new Map<Name, AudioBuffer>();

  /** Renders one sound a task, so that no gesture or frame waits for them all. */
  constructor(context: BaseAudioContext) {
    this.#context = context;
    const renderEach = ([name, ...rest]: Name[]): void => {
      if (!name) return;
      this.get(name);
      setTimeout(renderEach, 0, rest);
    };
    setTimeout(renderEach, 0, Object.keys(RECIPES) as Name[]);
  }

  get(name: Name): AudioBuffer {
    const rendered = this.#buffers.get(name);
    if (rendered) return rendered;
    const samples = render(RECIPES[name], name);
    const buffer = this.#context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
