import { effect, type Signal, signal, untracked } from '@preact/signals';
import type { Sound } from '../audio/sound';
import type { SupplyKind } from '../content/supplies';
import type { Game } from '../sim/state';
import type { View } from '../view/view';
import type { Flow } from './flow';
import type { Hands } from './hands';
import type { Show } from './loop';

/** Keeps picture and sound in step with the flow. */
export class Theatre implements Show {
  /** Set anew whenever the HUD should read the game again. */
  readonly frame: Signal<{ game: Game }>;
  /** The camera that the player last chose. */
  private camera: 'chase' | 'tactical' = 'chase';

  constructor(
    private readonly flow: Flow,
    private readonly view: View,
    private readonly sound: Sound,
    private readonly hands: Hands,
    private readonly withheld: () => readonly SupplyKind[],
  ) {
    this.frame = signal({ game: flow.game.value });
    effect(() => {
      const game = flow.game.value;
      untracked(() => this.open(game));
    });
    effect(() => {
      sound.setPaused(flow.screen.value === 'paused');
      view.stale = true;
    });
  }

  switchCamera(): void {
    if (this.flow.screen.value === 'title') return;
    this.camera = this.camera === 'chase' ? 'tactical' : 'chase';
    this.view.rig.setMode(this.camera);
  }

  pass(elapsed: number): void {
    if (this.flow.screen.value !== 'paused') this.view.advance(elapsed);
    if (this.flow.screen.value === 'play') this.hands.look(this.view.rig, elapsed);
    this.view.moveCamera(this.flow.game.value, elapsed);
  }

  tick(): void {
    const { flow, hands, view } = this;
    if (flow.screen.value === 'paused') return;
    flow.tick(() => hands.read(view.rig.yaw).map((command) => ({ ...command, withheld: this.withheld() })));
    view.observe(flow.game.value);
    if (flow.screen.value === 'title') return;
    this.sound.hear(flow.game.value);
    hands.feel(flow.game.value);
  }

  draw(blend: number): void {
    const { game, screen } = this.flow;
    this.view.fit();
    if (screen.value !== 'paused') this.view.draw(game.value, blend);
    else if (this.view.stale || this.view.rig.hasMoved()) this.view.draw(game.value, 1);
    this.sound.follow(screen.value === 'play' ? game.value : null);
    this.publish();
  }

  publish(): void {
    this.frame.value = { game: this.flow.game.value };
  }

  private open(game: Game): void {
    const mode = this.flow.screen.value === 'title' ? 'tour' : this.camera;
    // An orbit or zoom lasts from stage to stage.
    if (mode !== this.view.rig.mode) this.view.rig.setMode(mode);
    this.view.open(game);
    this.sound.reset();
    this.publish();
  }
}
