import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { seconds } from '../content/time';
import { campaignOf } from '../sim/arcade/campaigns';
import type { Command } from '../sim/command';
import { Recorder } from '../sim/replay/recorder';
import { isBotAlone } from '../sim/seats';
import type { Mode, Setup } from '../sim/setup';
import type { Game } from '../sim/state';
import { isOver } from '../sim/step';
import type { Screen, Sheet } from '../ui/desk';
import { CAMPAIGN_RULES, type Rules } from './rules';

/** Ticks for which the outcome of the title's battle stays on show. */
const CURTAIN = seconds(3);

export interface Run {
  /** It stays the same when the run is saved and continued. */
  id: string;
  recorder: Recorder;
  /** A try of the stage in the editor. It is never saved, or a few would crowd out the real runs. */
  trial?: boolean;
}

/** What moves the game on in a replay. It may replace the game, too. */
export interface Feed {
  readonly paused: ReadonlySignal<boolean>;
  held: ReadonlySignal<boolean>;
  tick(): void;
}

/** A replay, and what it is laid over. */
interface Watching {
  feed: Feed;
  under: { screen: Screen; sheet: Sheet | null; game: Game };
}

/** Which screen is up and which game is behind it. It knows no device, picture or sound. */
export class Flow {
  readonly screen = signal<Screen>('title');
  readonly sheet = signal<Sheet | null>(null);
  /** Whether time stands still: in a pause, and while a sheet covers the fight. */
  readonly held = computed(
    () =>
      this.watching.value?.feed.held.value ??
      (this.screen.value === 'paused' || (this.screen.value === 'play' && !!this.sheet.value)),
  );
  /** Whether the player has asked for that: with the pause key, or a replay's. */
  readonly paused = computed(() => this.watching.value?.feed.paused.value ?? this.screen.value === 'paused');
  /** The one that people are playing, until they are back on the title. */
  readonly run = signal<Run | null>(null);
  /** Replaced for each stage, and changed in place by each tick. On the title screen, bots play it. */
  readonly game: Signal<Game>;
  private readonly watching = signal<Watching | null>(null);
  private bots: () => Command[] = () => [];
  private curtain = 0;
  /** Whether the sheet that is up was opened from Siege's menu, which is a sheet itself. */
  private overMenu = false;

  constructor(
    setup: Setup,
    private readonly rulesOf: (mode: Mode) => Rules = () => CAMPAIGN_RULES,
  ) {
    this.game = signal(this.exhibition(setup));
    let last: Sheet | null = null;
    this.sheet.subscribe((sheet) => {
      this.overMenu = last === 'menu';
      last = sheet;
    });
  }

  closeSheet(): void {
    this.sheet.value = this.sheet.value && this.overMenu ? 'menu' : null;
  }

  /** Shows the title, with a battle on the stage that would be played. */
  showTitle(setup: Setup): void {
    this.enter('title', this.exhibition(setup), null);
  }

  start(setup: Setup, trial?: boolean): void {
    const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    this.open({ id, recorder: Recorder.begin(this.rulesOf(setup.mode), setup), trial }, 'play');
  }

  /** Goes on with a saved run: paused, or at the result of the stage that it had won. */
  takeUp(run: Run): void {
    this.open(run, isOver(run.recorder.game) ? 'won' : 'paused');
  }

  watch(feed: Feed, game: Game): void {
    this.pause();
    const under = this.watching.value?.under ?? {
      screen: this.screen.value,
      sheet: this.sheet.value,
      game: this.game.value,
    };
    batch(() => {
      this.watching.value = { feed, under };
      this.sheet.value = null;
      this.screen.value = 'replay';
      this.game.value = game;
    });
  }

  stopWatching(): void {
    const under = this.watching.value?.under;
    if (!under) return;
    batch(() => {
      this.watching.value = null;
      this.sheet.value = under.sheet;
      this.screen.value = under.screen;
      this.game.value = under.game;
    });
  }

  /** Shows the stage editor, over a game that is never stepped. */
  edit(model: Game): void {
    this.enter('editor', model, null);
  }

  retry(): void {
    this.start(this.game.value.setup, this.run.value?.trial);
  }

  /** Goes on from a won stage, by way of the ending where it was the campaign's last. */
  next(): void {
    const [game, run] = [this.game.value, this.run.value];
    if (game.phase !== 'won') return;
    const finale = game.setup.stage === campaignOf(game.setup).finale && !isBotAlone(game);
    if (finale && this.screen.value === 'won') this.screen.value = 'ending';
    else if (run?.recorder.next()) this.enter('play', run.recorder.game, run);
  }

  pause(): void {
    if (this.screen.value === 'play') this.screen.value = 'paused';
  }

  resume(): void {
    if (this.screen.value === 'paused') this.screen.value = 'play';
  }

  /** One tick of whatever is on. `players` is asked only while people are playing. */
  tick(players: () => readonly Command[]): void {
    const game = this.game.value;
    const screen = this.screen.value;
    if (this.held.value || screen === 'editor') return;
    if (this.watching.value) this.watching.value.feed.tick();
    else if (screen === 'play') this.run.value?.recorder.step(players());
    else this.rulesOf(game.setup.mode).step(game, this.bots());
    if (!isOver(game)) return;
    if (screen === 'play') this.screen.value = game.phase === 'won' ? 'won' : 'lost';
    if (screen === 'title' && ++this.curtain === CURTAIN) this.showTitle(game.setup);
  }

  private open(run: Run, screen: Screen): void {
    batch(() => {
      this.sheet.value = null;
      this.enter(screen, run.recorder.game, run);
    });
  }

  private enter(screen: Screen, game: Game, run: Run | null): void {
    if (screen !== 'title') this.bots = () => [];
    batch(() => {
      this.watching.value = null;
      this.run.value = run;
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
