import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { DEFAULT_SETUP, type Setup } from '../sim/setup';
import { CHECK_PARAMETER } from '../storage/link';
import { tidySeed } from '../storage/setup-schema';
import type { Notice } from '../ui/desk';
import type { Casting } from './casting';
import type { Flow } from './flow';
import type { Kits, Part } from './kits';
import type { Notices } from './notices';

function until<Value>(source: ReadonlySignal<Value>, holds: (value: Value) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = source.subscribe((value) => {
      if (!holds(value)) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });
}

/** What is chosen on the title, and the way from there into a game, once its files are here and no lock forbids it. */
export class Lobby {
  readonly setup: Signal<Setup>;
  readonly fetching = signal(false);
  readonly starting: ReadonlySignal<boolean>;
  /** What is starting is a saved run. */
  readonly resuming: ReadonlySignal<boolean>;
  /** What is to be done with a saved run or a replay whose files are on their way. */
  private readonly awaiting = signal<(() => void) | null>(null);
  /** Start was pressed before the mode's files were here. */
  private readonly eager = signal(false);
  /** The last wish to continue a saved run. */
  private resumption?: () => void;
  /** The link's parameters for the game whose files last failed to come. */
  private missed: Record<string, string> = {};

  constructor(
    setup: Setup,
    private readonly flow: Flow,
    private readonly kits: Kits,
    private readonly casting: Casting,
    private readonly notices: Notices,
  ) {
    this.setup = signal(setup);
    this.starting = computed(() => this.eager.value || !!(this.awaiting.value ?? casting.waiting.value));
    this.resuming = computed(() => (this.awaiting.value ?? casting.waiting.value) === this.resumption);
    flow.run.subscribe(() => this.withdraw());
    flow.sheet.subscribe((sheet) => void (sheet && this.withdraw()));
    if (!kits.has(setup)) void this.fetch();
  }

  choose(choice: Partial<Setup>): void {
    this.amend(choice);
    if (!this.kits.has(this.setup.value)) void this.fetch();
    else
      batch(() => {
        this.fetching.value = this.eager.value = false;
        this.flow.showTitle(this.setup.value);
      });
  }

  /** Starts what is chosen, with any last changes. */
  start(choice: Partial<Setup> = {}): void {
    this.amend(choice);
    this.notices.withdraw('badLink');
    if (this.missed.mode) this.notices.withdraw(this.failure);
    this.awaiting.value = null;
    this.casting.waiting.value = () => {
      const chosen = this.setup.value;
      this.eager.value = this.fetching.value;
      const admitted = !this.fetching.value && this.kits.of(chosen.mode).admit(chosen);
      if (admitted) this.flow.start(admitted);
    };
  }

  /** Does something with a game that wasn't chosen here, such as a saved one, once its files are here. */
  async whenReady(setup: Setup, action: () => void): Promise<void> {
    this.notices.withdraw(this.failure);
    this.withdraw();
    this.awaiting.value = action;
    await this.kits.fetch(setup).catch((error: Error) => console.warn(error.message));
    if (this.awaiting.value !== action) return;
    this.awaiting.value = null;
    if (this.kits.has(setup)) this.casting.whenAllHere(action);
    else this.miss(setup);
  }

  /** The same, to continue a saved run. */
  resume(setup: Setup, takeUp: () => void): void {
    this.resumption = takeUp;
    void this.whenReady(setup, takeUp);
  }

  /** Gives up whatever is waiting for files. Only the latest wish is granted, as a late one would end the run under way. */
  withdraw(): void {
    this.eager.value = false;
    this.awaiting.value = this.casting.waiting.value = this.casting.halted = null;
  }

  /** Resolves once the files of what is chosen have come or failed, as either brings up the title. */
  settled(): Promise<void> {
    return until(this.fetching, (fetching) => !fetching);
  }

  /** Makes a continued run's choices the title's, for when it is left. The profile decides on cards and weapons. */
  adopt({ mode, stage, seed, biome, players, tier, arsenal, partner, custom, weapons }: Setup): void {
    this.fetching.value = this.eager.value = false;
    const linked = this.setup.value;
    // A link's own run keeps the link's weapons, so that a challenge can be tried again.
    const own =
      seed === linked.seed && linked.weapons?.slice(0, players).every((weapon, seat) => weapon === weapons?.[seat]);
    // A custom stage is no choice of the title's.
    if (!custom)
      this.setup.value = {
        mode,
        stage,
        seed,
        biome,
        players,
        tier,
        arsenal,
        partner,
        ...(own && { weapons: linked.weapons }),
      };
  }

  quit(): void {
    const game = this.flow.game.value;
    batch(() => {
      this.flow.sheet.value = null;
      this.choose(this.kits.of(game.setup.mode).after(game));
    });
  }

  /**
   * Only a new page asks again for a script that failed, and it also brings a newer release's names. While the host is
   * out of reach the page stays, as the campaigns still play.
   */
  async reload(notice: Notice): Promise<void> {
    this.notices.dismiss(notice);
    const answer = await fetch(location.href, { cache: 'no-store' }).catch(() => null);
    if (!answer?.ok) return this.notices.post(notice);
    const query = new URLSearchParams(location.search);
    const wanted = Object.entries(this.missed);
    if (notice.kind !== this.failure || wanted.every(([name, value]) => query.get(name) === value))
      return location.reload();
    if (query.get('mode') !== this.missed.mode) query.delete('stage');
    for (const [name, value] of wanted) query.set(name, value);
    query.delete(CHECK_PARAMETER);
    location.search = query.toString();
  }

  /** Changes the choice, and leaves what is on show alone. */
  amend(choice: Partial<Setup>): void {
    const chosen = { ...this.setup.value, ...choice };
    this.setup.value = { ...chosen, seed: tidySeed(chosen.seed) };
  }

  private get failure(): `${Part}Failed` {
    if (this.missed.partner) return 'partnerFailed';
    return this.missed.arsenal ? 'arsenalFailed' : 'siegeFailed';
  }

  private async fetch(): Promise<void> {
    this.notices.withdraw(this.failure);
    this.fetching.value = true;
    const asked = this.setup.value;
    await this.kits.fetch(asked).catch((error: Error) => console.warn(error.message));
    // The title would come up over a replay that was opened meanwhile.
    const { screen } = this.flow;
    while (screen.value === 'replay') await until(screen, (shown) => shown !== 'replay');
    const [chosen, eager] = [this.setup.value, this.eager.value];
    // A game with other needs was chosen meanwhile, and has a fetch of its own.
    const same = chosen.mode === asked.mode && !chosen.arsenal === !asked.arsenal && chosen.partner === asked.partner;
    if (!this.fetching.value || !same) return;
    if (!this.kits.has(chosen)) this.fallBack(chosen);
    else if (this.kits.of(chosen.mode).admit(chosen)) {
      this.choose({});
      if (eager) this.start();
    }
  }

  /** Says that a game's files didn't come, and returns which. */
  private miss(setup: Setup): Part | null {
    const part = this.kits.lacks(setup);
    this.missed = {
      mode: setup.mode,
      ...(part === 'arsenal' && { arsenal: 'on' }),
      ...(part === 'partner' && { partner: 'bot' }),
    };
    this.notices.post({ kind: this.failure });
    return part;
  }

  /** Offers the nearest game that needs none of the files that didn't come. */
  private fallBack(setup: Setup): void {
    const part = this.miss(setup);
    if (part === 'partner') this.choose({ players: 1, partner: undefined });
    else if (part === 'siege') this.choose({ mode: DEFAULT_SETUP.mode, stage: DEFAULT_SETUP.stage, tier: undefined });
    else this.choose({ arsenal: false });
  }
}
