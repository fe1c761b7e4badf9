import { LOGBOOK_LIMITS } from '../content/replays';
import { lastLeg, lengthOf } from '../sim/replay/recording';
import { RUN_FORMAT, type SavedRun } from './saved-run';
import { type Keeping, Slot, type StorageTrouble } from './slot';

export const RUN_KEY = 'beaconhold.run.';
const IS_RUN_KEY = /^beaconhold\.run\.[^.]+$/;

/** A save, and where it is kept. */
export interface Entry {
  key: string;
  run: SavedRun;
}

type Shelving = Keeping & Pick<Storage, 'key' | 'length'>;

/** Tells one state of a run from any other. */
export function markOf({ recording, rest }: SavedRun): string {
  return `${recording.legs.length} ${lastLeg(recording).end.hash} ${rest ? 'open' : 'over'}`;
}

/** Ticks played. A migrated run's recording lacks all that came before, so it counts as longer than any other. */
function worthOf({ recording }: SavedRun): number {
  return lengthOf(recording) + (recording.from ? 2 ** 32 : 0);
}

/** Saved runs, each under a key of its own. One that can't be stored lasts until the page closes. */
export class RunStore {
  /** Runs that a later release wrote, as of the last `list`. They are never touched. */
  newer = 0;
  private readonly unstored = new Map<string, SavedRun>();

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Shelving,
    private readonly report: (trouble: StorageTrouble) => void,
  ) {}

  /** The latest first. */
  list(): Entry[] {
    const stored = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const keys = new Set([...(stored ?? []).filter((key) => IS_RUN_KEY.test(key ?? '')), ...this.unstored.keys()]);
    const found = [...keys].map((key) => ({ key, run: this.read(key as string) }));
    this.newer = found.filter(({ run }) => run === 'newer').length;
    return found
      .filter((entry): entry is Entry => entry.run !== null && entry.run !== 'newer')
      .sort((a, b) => b.run.savedAt - a.run.savedAt);
  }

  /**
   * Writes a run over its `last` save. If another tab has written there since, both have progress to keep, so this one
   * moves to a new key.
   */
  save(run: SavedRun, last: Entry | null): Entry {
    const there = last && this.read(last.key);
    const ours = last && there !== 'newer' && (!there || markOf(there) === markOf(last.run));
    const key = ours ? last.key : this.freeKey(run);
    this.makeRoom({ key, run }, !ours || !run.rest);
    this.unstored.set(key, run);
    this.attempt((storage) => {
      new Slot(storage, key, RUN_FORMAT).write(run);
      this.unstored.delete(key);
    });
    return { key, run };
  }

  remove(key: string): void {
    this.unstored.delete(key);
    this.attempt((storage) => new Slot(storage, key, RUN_FORMAT).clear());
  }

  private read(key: string): SavedRun | 'newer' | null {
    return (
      this.unstored.get(key) ??
      this.attempt((storage) => new Slot(storage, key, RUN_FORMAT).read(() => this.report('damaged')))
    );
  }

  private freeKey({ id }: SavedRun): string {
    let copy = 1;
    while (this.read(`${RUN_KEY}${id}-${copy}`)) copy++;
    return `${RUN_KEY}${id}-${copy}`;
  }

  /** The oldest replays go first. Of too many unfinished runs the shortest goes, but none goes for its size. */
  private makeRoom(entry: Entry, due: boolean): void {
    if (!due) return;
    const others = this.list().filter(({ key }) => key !== entry.key);
    // A migrated run is saved before the one that it replaces is closed, and must cost no other its place.
    const replaced = ({ id, recording }: SavedRun): boolean =>
      id === entry.run.id && recording.edition < entry.run.recording.edition;
    const open = others.filter(({ run }) => run.rest && !replaced(run)).sort((a, b) => worthOf(b.run) - worthOf(a.run));
    const over = others.filter(({ run }) => !run.rest);
    const gone = [
      ...open.splice(LOGBOOK_LIMITS.unfinished - (entry.run.rest ? 1 : 0)),
      ...over.splice(LOGBOOK_LIMITS.finished - (entry.run.rest ? 0 : 1)),
    ];
    let size = JSON.stringify([entry, ...open]).length;
    for (const replay of over) {
      size += JSON.stringify(replay).length;
      if (size > LOGBOOK_LIMITS.characters) gone.push(replay);
    }
    for (const { key } of gone) this.remove(key);
  }

  private attempt<Result>(access: (storage: Shelving) => Result): Result | null {
    try {
      return access(this.storage());
    } catch {
      this.report('blocked');
      return null;
    }
  }
}
