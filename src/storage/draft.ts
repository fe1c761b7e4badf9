import * as v from 'valibot';
import type { CustomStage } from '../content/custom-stage';
import { CUSTOM_STAGE } from './custom-stage';
import { type Format, isVersionAbove, type Keeping, Slot, type StorageTrouble } from './slot';

export const DRAFT_KEY = 'beaconhold.draft';
const VERSION = 1;

/** The stage in the editor. */
export interface Draft {
  stage: CustomStage;
  /** The same as it was opened or last saved. */
  base: CustomStage;
}

const STORED = v.object({ version: v.literal(VERSION), stage: CUSTOM_STAGE, base: CUSTOM_STAGE });

const FORMAT: Format<v.InferOutput<typeof STORED>> = {
  isNewer: (stored) => isVersionAbove(VERSION, stored),
  read(stored) {
    const { success, output } = v.safeParse(STORED, stored);
    return success ? output : null;
  },
};

/** Keeps the draft through a reload. Where it can't, `report` hears why, once. */
export class DraftStore {
  private keeping = true;

  constructor(
    private readonly storage: () => Keeping,
    private readonly report: (trouble: StorageTrouble) => void,
  ) {}

  read(): Draft | null {
    const stored = this.attempt((slot) => slot.read(() => this.report('damaged')));
    if (stored !== 'newer') return stored && { stage: stored.stage, base: stored.base };
    this.stopKeeping('newer');
    return null;
  }

  write(draft: Draft): void {
    this.attempt((slot) => slot.write({ version: VERSION, ...draft }));
  }

  private attempt<Result>(access: (slot: Slot<v.InferOutput<typeof STORED>>) => Result): Result | null {
    try {
      if (this.keeping) return access(new Slot(this.storage(), DRAFT_KEY, FORMAT));
    } catch {
      this.stopKeeping('blocked');
    }
    return null;
  }

  private stopKeeping(trouble: StorageTrouble): void {
    this.keeping = false;
    this.report(trouble);
  }
}
