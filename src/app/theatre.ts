import { effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Sound } from '../audio/sound';
import type { SupplyKind } from '../content/supplies';
import { type Command, IDLE } from '../sim/command';
import { PARTNER_SEAT } from '../sim/seats';
import type { Game } from '../sim/state';
import type { View } from '../view/view';
import type { Flow } from './flow';
import type { Hands } from './hands';
import type { Kit } from './kit';
import type { Show } from './loop';

function withholding(commands: readonly Command[], withheld: readonly SupplyKind[]): Command[] {
  return commands.map((command) => ({ ...command, withheld }));
}

/** Keeps picture and sound in step with the flow. */
export class Theatre implements Show {
  /** Set anew whenever the HUD should read the game again. */
  readonly frame: Signal<{ game: Game }>;
  /** The camera that the player last chose, in a mode that leaves it to them. */
  private camera: 'chase' | 'tactical' = 'chase';

  constructor(
    private readonly flow: Flow,
    private readonly kit: ReadonlySignal<Kit>,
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
    flow.paused.subscribe((paused) => sound.setPaused(paused));
    flow.screen.subscribe(() => {
      view.stale = true;
    });
  }

  get speed(): number {
    return (this.live && this.kit.value.speed?.value) || 1;
  }

  /** A fight or its replay is on show, with no menu in the way. */
  private get live(): boolean {
    return this.flow.screen.value === 'play' || this.flow.screen.value === 'replay';
  }

  switchCamera(): void {
    if (this.flow.screen.value === 'title') return;
    const camera = this.view.rig.mode === 'chase' ? 'tactical' : 'chase';
    if (!this.kit.value.camera) this.camera = camera;
    this.view.rig.setMode(camera);
  }

  pass(elapsed: number): void {
    this.view.fit();
    this.view.anisotropy.time(elapsed);
    if (!this.flow.held.value) this.view.advance(elapsed * this.speed);
    if (this.live || this.flow.screen.value === 'editor') this.hands.look(this.view.rig, elapsed);
    this.view.moveCamera(this.flow.game.value, elapsed);
  }

  tick(): void {
    const { flow } = this;
    if (flow.held.value) return;
    flow.tick(this.commands);
    this.observe();
  }

  /** Shows what has just happened, in a tick or between two. */
  observe(): void {
    const { flow, hands, view } = this;
    view.observe(flow.game.value);
    if (flow.screen.value === 'title') return;
    this.sound.hear(flow.game.value);
    this.kit.value.hear?.(flow.game.value);
    if (flow.screen.value === 'replay') return;
    hands.feel(flow.game.value);
    this.kit.value.witness(flow.game.value);
  }

  draw(blend: number): void {
    const { game, held } = this.flow;
    if (!held.value) this.view.draw(game.value, blend);
    else if (this.view.stale || this.view.rig.hasMoved()) this.view.draw(game.value, 1);
    this.sound.follow(this.live && !held.value ? game.value : null);
    this.publish();
  }

  publish(): void {
    this.frame.value = { game: this.flow.game.value };
  }

  /** One tick's command for each seat: the people's, then the bot's. */
  private readonly commands = (): readonly Command[] => {
    const kit = this.kit.value;
    const game = this.flow.game.value;
    const withheld = this.withheld();
    let commands = this.hands.read(this.view.rig.yaw);
    for (let seat = 0; seat < commands.length; seat++) if (kit.busy?.(seat)) commands = commands.with(seat, IDLE);
    if (game.setup.partner && kit.partner) commands = commands.toSpliced(PARTNER_SEAT, 1, kit.partner(game));
    return withheld.length > 0 ? withholding(commands, withheld) : commands;
  };

  private open(game: Game): void {
    const mode = this.flow.screen.value === 'title' ? 'tour' : (this.kit.value.camera ?? this.camera);
    // An orbit or zoom lasts from stage to stage, and a replay's viewer works the camera itself.
    if (mode !== this.view.rig.mode && this.flow.screen.value !== 'replay') this.view.rig.setMode(mode);
    this.view.open(game);
    this.sound.reset();
    this.publish();
  }
}
