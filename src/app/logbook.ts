import { computed, effect, signal, untracked } from '@preact/signals';
import { lastLeg, lastSetup, lengthOf } from '../sim/replay/recording';
import { type Entry, markOf, RUN_KEY, type RunStore } from '../storage/run-store';
import { isOutdated, reopen, saveOf } from '../storage/saved-run';
import type { Flow, Run } from './flow';
import type { Kits } from './kits';
import type { Lobby } from './lobby';
import type { Notices } from './notices';

/** Saves the run that is being played whenever it comes to a halt, and takes saved ones up again. */
export class Logbook {
  /** The latest first. It is kept fresh only on the title, where it is seen. */
  readonly entries = signal<readonly Entry[]>([]);
  readonly latest = computed(() => this.entries.value.find(({ run }) => run.rest) ?? null);
  private run: Run | null = null;
  /** Each run's last save. */
  private readonly saves = new WeakMap<Run, Entry>();

  constructor(
    readonly store: RunStore,
    private readonly flow: Flow,
    private readonly lobby: Pick<Lobby, 'resume' | 'adopt'>,
    private readonly kits: Pick<Kits, 'of'>,
    private readonly notices: Notices,
  ) {
    effect(() => {
      const [run, screen] = [flow.run.value, flow.screen.value, flow.held.value];
      // It is read in the pause that a run is taken up in, and would cover the fight.
      if (screen !== 'paused') notices.withdraw('migrated');
      untracked(() => this.follow(run));
    });
  }

  /** Takes up what is stored under a key that another tab has changed. Null stands for all keys. */
  refresh(key: string | null = null): void {
    if (this.flow.screen.value === 'title' && (key?.startsWith(RUN_KEY) ?? true))
      this.entries.value = this.store.list();
  }

  save(): void {
    if (this.run) this.write(this.run, false);
  }

  resume(key: string): void {
    const listed = this.entries.value.find((entry) => entry.key === key);
    if (listed) this.lobby.resume(listed.run.recording.setup, () => this.takeUp(key));
  }

  remove(key: string): void {
    this.store.remove(key);
    this.refresh();
  }

  /** A run that is left for the title can be continued. One that is started again in its place can't. */
  private follow(run: Run | null): void {
    if (this.run && this.run !== run) this.write(this.run, run !== null);
    this.run = run;
    this.save();
    this.refresh();
  }

  private write(run: Run, abandoned: boolean): void {
    if (run.trial) return;
    const save = saveOf(run.id, run.recorder, Date.now());
    if (abandoned) save.rest = null;
    const { recording } = save;
    const last = this.saves.get(run) ?? null;
    const untouched = lengthOf(recording) === 0 && lastLeg(recording).orders.length === 0 && !recording.from;
    if (untouched || (last && markOf(last.run) === markOf(save))) return;
    this.saves.set(run, this.store.save(save, last));
  }

  private takeUp(key: string): void {
    this.refresh();
    const entry = this.entries.value.find((listed) => listed.key === key);
    if (!entry?.run.rest) return;
    const { id, recording, rest } = entry.run;
    const run = { id, recorder: reopen(this.kits.of(recording.setup.mode).rules, recording, rest) };
    const outdated = isOutdated(recording);
    if (!outdated) this.saves.set(run, entry);
    this.lobby.adopt(lastSetup(recording));
    this.flow.takeUp(run);
    if (!outdated) return;
    // What was played under the old rules stays, as a replay.
    if (lengthOf(recording)) this.store.save({ ...entry.run, rest: null }, entry);
    else this.store.remove(key);
    this.notices.post({ kind: 'migrated' });
  }
}
