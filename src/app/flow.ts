import { batch, computed, type Signal, signal } from '@preact/signals';
import { seconds } from '../content/time';
import { campaignOf } from '../sim/arcade/campaigns';
import { nextStage } from '../sim/arcade/create';
import type { Command } from '../sim/command';
import type { Mode, Setup } from '../sim/setup';
import type { Game } from '../sim/state';
import { isOver } from '../sim/step';
import type { Screen, Sheet } from '../ui/desk';
import { CAMPAIGN_RULES, type Rules } from './rules';

/** Ticks for which the outcome of the title's battle stays on show. */
const CURTAIN = seconds(3);

/** Which screen is up and which game is behind it. It knows no device, picture or sound. */
export class Flow {
  readonly screen = signal<Screen>('title');
  readonly sheet = signal<Sheet | null>(null);
  /** Whether time stands still: in a pause, and while a sheet covers the fight. */
  readonly held = computed(
    () => this.screen.value === 'paused' || (this.screen.value === 'play' && !!this.sheet.value),
  );
  /** Replaced for each stage, and changed in place by each tick. On the title screen, bots play it. */
  readonly game: Signal<Game>;
  private bots: () => Command[] = () => [];
  private curtain = 0;

  constructor(
    setup: Setup,
    private readonly rulesOf: (mode: Mode) => Rules = () => CAMPAIGN_RULES,
  ) {
    this.game = signal(this.exhibition(setup));
  }

  /** Shows the title, with a battle on the stage that would be played. */
  showTitle(setup: Setup): void {
    this.enter('title', this.exhibition(setup));
  }

  start(setup: Setup): void {
    this.sheet.value = null;
    this.enter('play', this.rulesOf(setup.mode).create(setup));
  }

  retry(): void {
    this.start(this.game.value.setup);
  }

  /** Goes on from a won stage, by way of the ending where it was the campaign's last. */
  next(): void {
    const game = this.game.value;
    if (game.phase !== 'won') return;
    const finale = game.setup.stage === campaignOf(game.setup).finale;
    if (finale && this.screen.value === 'won') this.screen.value = 'ending';
    else this.enter('play', nextStage(game));
  }

  pause(): void {
    if (this.screen.value === 'play') this.screen.value = 'paused';
  }

  resume(): void {
    if (this.screen.value === 'paused') this.screen.value = 'play';
  }

  /** One tick of whatever is on. `players` is asked only while people are playing. */
  tick(players: () => Command[]): void {
    const game = this.game.value;
    const screen = this.screen.value;
    if (this.held.value) return;
    this.rulesOf(game.setup.mode).step(game, screen === 'play' ? players() : this.bots());
    if (!isOver(game)) return;
    if (screen === 'play') this.screen.value = game.phase === 'won' ? 'won' : 'lost';
    if (screen === 'title' && ++this.curtain === CURTAIN) this.showTitle(game.setup);
  }

  private enter(screen: Screen, game: Game): void {
    if (screen !== 'title') this.bots = () => [];
    batch(() => {
      this.screen.value = screen;
      this.game.value = game;
    });
  }

  private exhibition(setup: Setup): Game {
    const rules = this.rulesOf(setup.mode);
    const game = rules.create({ ...setup, players: 2 });
    this.bots = rules.seatBots(game);
    this.curtain = 0;
    while (game.tick < rules.headStart && !isOver(game)) rules.step(game, this.bots());
    return game;
  }
}
