import { batch, computed, type Signal, signal } from '@preact/signals';
import { seconds } from '../../content/time';
import { cycle } from '../../sim/lists';
import type { Landmark } from '../../sim/replay/landmarks';
import type { Recording } from '../../sim/replay/recording';
import { Reel } from '../../sim/replay/reel';
import type { Rulebook } from '../../sim/rulebook';
import type { Game } from '../../sim/state';
import { isOver } from '../../sim/step';
import { CAMERAS, type ReelState, SPEEDS, type ViewerCamera } from '../../ui/replay/desk';
import type { CameraRig } from '../../view/camera';
import type { Feed } from '../flow';

/** Milliseconds of scouting between two frames, and of it while the viewer has nothing to show. */
const SLICE = { ahead: 5, awaited: 25 };
/** Ticks for which a stage's end stays on show before the next begins. */
const CURTAIN = seconds(2);
const SKIP = seconds(10);

/** One showing of a replay. */
export class Screening implements Feed {
  readonly paused = signal(false);
  readonly gripped = signal(false);
  readonly speed = signal<number>(1);
  readonly camera: Signal<ViewerCamera>;
  readonly state = signal<ReelState>('waiting');
  /** Ticks. */
  readonly position = signal(0);
  readonly checked = signal(0);
  readonly landmarks = signal<readonly Landmark[]>([]);
  readonly strayed = signal(false);
  /** After a stage's end its last blast plays out. A recording that breaks off in a fight stands still. */
  readonly held = computed(
    () => this.paused.value || this.gripped.value || this.state.value === 'waiting' || this.brokenOff.value,
  );
  private readonly brokenOff = signal(false);
  private readonly reel: Reel;
  private curtain = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly rules: Rulebook,
    readonly recording: Recording,
    private readonly onShow: Signal<Game>,
    readonly rig: CameraRig,
  ) {
    this.reel = new Reel(rules, recording);
    this.camera = signal(recording.setup.mode === 'siege' ? 'tactical' : 'chase');
    rig.setMode(this.camera.value);
    this.work();
  }

  get game(): Game {
    return this.reel.game;
  }

  get length(): number {
    return this.reel.length;
  }

  tick(): void {
    const { reel, rules } = this;
    if (isOver(reel.game) && (reel.finished || this.curtain++ < CURTAIN)) rules.step(reel.game, []);
    else reel.advance();
    this.report();
  }

  /** From the end, it plays again. */
  toggle(): void {
    if (this.state.value === 'finished') {
      this.paused.value = false;
      this.seek(0);
    } else this.paused.value = !this.paused.value;
  }

  seek(position: number): void {
    this.reel.seek(position);
    this.report();
    this.work();
  }

  skip(steps: number): void {
    this.seek(this.position.value + steps * SKIP);
  }

  /** By tenths of the whole. */
  leap(steps: number): void {
    this.seek(this.position.value + (steps * this.length) / 10);
  }

  /** Steps along the speeds, and stops at either end. */
  hasten(steps: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + steps] ?? this.speed.value;
  }

  switchCamera(): void {
    this.camera.value = cycle(CAMERAS, CAMERAS.indexOf(this.camera.value) + 1);
    this.rig.setMode(this.camera.value);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Seeks and scouts in slices, between which the page stays alive. */
  private work(): void {
    this.stop();
    this.timer = setTimeout(() => {
      const until = performance.now() + (this.state.value === 'waiting' ? SLICE.awaited : SLICE.ahead);
      let more = true;
      while (more && performance.now() < until) more = this.reel.work();
      this.report();
      if (more) this.work();
    });
  }

  private report(): void {
    const { reel } = this;
    batch(() => {
      if (this.onShow.value !== reel.game) this.curtain = 0;
      this.onShow.value = reel.game;
      this.position.value = reel.position;
      this.checked.value = reel.checked;
      this.landmarks.value = reel.landmarks;
      this.strayed.value = reel.strayed;
      this.state.value = reel.finished ? 'finished' : reel.ready ? 'ready' : 'waiting';
      this.brokenOff.value = reel.finished && !isOver(reel.game);
    });
  }
}
