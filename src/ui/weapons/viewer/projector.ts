import { batch, computed, signal } from '@preact/signals';
import { advance, beatAt, hasEnded, type Reel, stepped } from './reel';

/** Plays one reel. It has no clock of its own. */
export class Projector {
  private readonly position = signal(0);
  private readonly wanted = signal(false);

  readonly beat = computed(() => beatAt(this.reel, this.position.value));
  readonly ended = computed(() => hasEnded(this.reel, this.position.value));
  readonly playing = computed(() => this.wanted.value && !this.ended.value);

  constructor(
    readonly reel: Reel,
    playing: boolean,
  ) {
    this.wanted.value = playing;
  }

  pass(seconds: number): void {
    if (this.playing.value) this.position.value = advance(this.reel, this.position.value, seconds);
  }

  /** Pauses, goes on, or from the last frame plays again. */
  toggle(): void {
    batch(() => {
      this.wanted.value = !this.playing.value;
      if (this.ended.value) this.position.value = 0;
    });
  }

  step(by: number): void {
    batch(() => {
      this.wanted.value = false;
      this.position.value = stepped(this.reel, this.position.value, by);
    });
  }

  /** Pauses on a frame of the state that shows. */
  seek(frame: number): void {
    this.step(frame - this.beat.value.frame);
  }
}
