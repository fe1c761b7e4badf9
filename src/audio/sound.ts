import type { Game } from '../sim/state';
import type { CueBook } from './cues/cue';
import type { Heard } from './hearing';
import { Mixer } from './mix/mixer';

/** Milliseconds that a context is given to start after a gesture. */
const STARTING = 1000;

/** The game's sound. Until `unlock` it has no context, and every other method is safe and silent. */
export class Sound {
  readonly #learned: CueBook = {};
  readonly #ears: ((game: Game) => Heard[])[] = [];
  #context: AudioContext | null = null;
  #mixer: Mixer | null = null;
  #gain = 1;
  #paused = false;
  /** Milliseconds, on the page's clock. */
  #lastGesture = 0;

  /** Call it on every key or pointer gesture: browsers start and restart sound only then. */
  unlock(): void {
    try {
      this.#context ??= new AudioContext();
    } catch {
      // Without Web Audio or a device the game is silent, and the next gesture tries again.
      return;
    }
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
    if (!this.#mixer) {
      this.#mixer = new Mixer(this.#context, this.#gain);
      this.#mixer.learn(this.#learned);
      this.#mixer.setPaused(this.#paused);
    }
    this.#lastGesture = performance.now();
  }

  /** The volume, from 0 to 1, is squared, so that a slider's steps sound more even. */
  setVolume(volume: number, muted: boolean): void {
    this.#gain = !muted && volume > 0 ? Math.min(1, volume) ** 2 : 0;
    this.#mixer?.setGain(this.#gain);
  }

  /** Adds the cues of a mode that loads late, for `play`. */
  learn(cues: CueBook): void {
    Object.assign(this.#learned, cues);
    this.#mixer?.learn(cues);
  }

  /** Has `hear` also play what an ear makes of a tick's events, from cues that were learned. */
  attend(ear: (game: Game) => Heard[]): void {
    this.#ears.push(ear);
  }

  /** Call it after every tick. */
  hear(game: Game): void {
    this.#audible()?.hear(game);
    if (game.events.length === 0 || this.#paused) return;
    for (const ear of this.#ears) for (const heard of ear(game)) this.play(heard);
  }

  /** Sounds a cue now, even in a pause. */
  play(heard: Heard): void {
    this.#audible()?.play(heard);
  }

  /** Call it once a frame. Null, or a finished game, fades the engines out. */
  follow(game: Game | null): void {
    this.#mixer?.follow(game);
  }

  /** Pausing rings the pause cue and holds every other; resuming takes them up where they were. */
  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#mixer?.setPaused(paused);
  }

  /** Stops every voice and clears the pause, on leaving or restarting a stage. */
  reset(): void {
    this.#paused = false;
    this.#mixer?.reset();
  }

  /** What is asked of a starting context plays when it runs. One that stays stopped must not store up a din. */
  #audible(): Mixer | null {
    return this.#context?.state === 'running' || performance.now() - this.#lastGesture < STARTING ? this.#mixer : null;
  }
}
