import { batch, type Signal, signal } from '@preact/signals';
import { seatBots } from '../bots';
import { seconds } from '../content/time';
import { campaignOf } from '../sim/arcade/campaigns';
import { createGame, nextStage } from '../sim/arcade/create';
import type { Command } from '../sim/command';
import type { Setup } from '../sim/setup';
import type { Game } from '../sim/state';
import { isOver, step } from '../sim/step';
import type { Screen } from '../ui/desk';

/** Ticks of the title's battle that are played unseen, so that it opens on a fight. */
const HEAD_START = seconds(11);
/** Ticks for which its outcome stays on show. */
const CURTAIN = seconds(3);

/** Which screen is up and which game is behind it. It knows no device, picture or sound. */
export class Flow {
  readonly screen = signal<Screen>('title');
  /** Replaced for each stage, and changed in place by each tick. On the title screen, bots play it. */
  readonly game: Signal<Game>;
  private bots: () => Command[] = () => [];
  private curtain = 0;

  constructor(setup: Setup) {
    this.game = signal(this.exhibition(setup));
  }

  /** Shows the title, with a battle on the stage that would be played. */
  showTitle(setup: Setup): void {
    this.enter('title', this.exhibition(setup));
  }

  start(setup: Setup): void {
    this.enter('play', createGame(setup));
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
    if (screen === 'paused') return;
    step(game, screen === 'play' ? players() : this.bots());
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
    const game = createGame({ ...setup, players: 2 });
    this.bots = seatBots(game, 'skilled');
    this.curtain = 0;
    while (game.tick < HEAD_START && !isOver(game)) step(game, this.bots());
    return game;
  }
}
