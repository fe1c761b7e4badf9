import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { DEFAULT_SETUP, type Setup } from '../sim/setup';
import { tidySeed } from '../storage/setup-schema';
import type { Casting } from './casting';
import type { Flow } from './flow';
import type { Kits } from './kits';
import type { Notices } from './notices';

/** What is chosen on the title, and the way from there into a game, once its files are here and no lock forbids it. */
export class Lobby {
  readonly setup: Signal<Setup>;
  readonly fetching = signal(false);
  readonly starting: ReadonlySignal<boolean>;
  /** Start was pressed before the mode's files were here. */
  private readonly eager = signal(false);

  constructor(
    setup: Setup,
    private readonly flow: Flow,
    private readonly kits: Kits,
    private readonly casting: Casting,
    private readonly notices: Notices,
  ) {
    this.setup = signal(setup);
    this.starting = computed(() => this.eager.value || casting.waiting.value !== null);
    if (!kits.has(setup.mode)) void this.fetch();
  }

  choose(choice: Partial<Setup>): void {
    this.amend(choice);
    if (!this.kits.has(this.setup.value.mode)) void this.fetch();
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
    this.casting.waiting.value = () => {
      const chosen = this.setup.value;
      this.eager.value = this.fetching.value;
      const admitted = !this.fetching.value && this.kits.of(chosen.mode).admit(chosen);
      if (admitted) this.flow.start(admitted);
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
  async reload(): Promise<void> {
    this.notices.withdraw('siegeFailed');
    const answer = await fetch(location.href, { cache: 'no-store' }).catch(() => null);
    if (!answer?.ok) return this.notices.post({ kind: 'siegeFailed' });
    const query = new URLSearchParams(location.search);
    if (query.get('mode') === 'siege') return location.reload();
    query.set('mode', 'siege');
    query.delete('stage');
    location.search = query.toString();
  }

  private amend(choice: Partial<Setup>): void {
    const chosen = { ...this.setup.value, ...choice };
    this.setup.value = { ...chosen, seed: tidySeed(chosen.seed) };
  }

  private async fetch(): Promise<void> {
    this.notices.withdraw('siegeFailed');
    this.fetching.value = true;
    await this.kits.fetch().catch((error: Error) => console.warn(error.message));
    // Another mode was chosen meanwhile.
    if (!this.fetching.value) return;
    const [chosen, eager] = [this.setup.value, this.eager.value];
    if (!this.kits.has(chosen.mode)) {
      this.notices.post({ kind: 'siegeFailed' });
      this.choose({ mode: DEFAULT_SETUP.mode, stage: DEFAULT_SETUP.stage, tier: undefined });
    } else if (this.kits.of(chosen.mode).admit(chosen)) {
      this.choose({});
      if (eager) this.start();
    }
  }
}
