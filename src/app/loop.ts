import { TICKS_PER_SECOND } from '../content/time';
import { Clock, LONGEST_FRAME } from './clock';

export interface Show {
  /** Seconds of play to a second. */
  readonly speed: number;
  /** Moves on all that goes by the wall clock. */
  pass(elapsed: number): void;
  tick(): void;
  draw(blend: number): void;
}

/** Runs a show at the display's rate, with its ticks at their own. */
export class Loop {
  private readonly clock = new Clock();
  private running = false;
  private inView = true;
  private request: number | null = null;
  /** Milliseconds. */
  private lastFrame: number | null = null;

  /** `timed` hears how many seconds each frame really took. */
  constructor(
    private readonly show: Show,
    private readonly timed: (elapsed: number) => void,
  ) {}

  setRunning(running: boolean): void {
    this.running = running;
    this.restart();
  }

  /** Out of view it stands still. Firefox would go on at one frame a second, which would pass for a slow device. */
  setInView(inView: boolean): void {
    this.inView = inView;
    this.restart();
  }

  /** Plays ticks at once, as if their time had passed. */
  step(ticks: number): void {
    for (let i = 0; i < ticks; i++) {
      this.show.pass(1 / TICKS_PER_SECOND / this.show.speed);
      this.show.tick();
    }
  }

  private restart(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.lastFrame = null;
    this.request = this.running && this.inView ? requestAnimationFrame(this.frame) : null;
  }

  private readonly frame = (now: number): void => {
    this.request = requestAnimationFrame(this.frame);
    const elapsed = (now - (this.lastFrame ?? now)) / 1000;
    this.lastFrame = now;
    this.timed(elapsed);
    // Time passes first, so that a flash born in these ticks is drawn at its brightest.
    this.show.pass(Math.min(elapsed, LONGEST_FRAME));
    for (let ticks = this.clock.ticksIn(elapsed, this.show.speed); ticks > 0; ticks--) this.show.tick();
    this.show.draw(this.clock.blend);
  };
}
