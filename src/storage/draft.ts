import * as v from 'valibot';
import type { CustomStage } from '../content/custom-stage';
import { CUSTOM_STAGE } from './custom-stage';
import { SafeSlot } from './safe-slot';
import { type Format, isVersionAbove, type Keeping, type StorageTrouble } from './slot';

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
  private readonly slot: SafeSlot<v.InferOutput<typeof STORED>>;

  constructor(storage: () => Keeping, report: (trouble: StorageTrouble) => void) {
    this.slot = new SafeSlot(storage, DRAFT_KEY, FORMAT, report);
  }

  read(): Draft | null {
    const stored = this.slot.read();
    return stored && { stage: stored.stage, base: stored.base };
  }

  write(draft: Draft): void {
    this.slot.write({ version: VERSION, ...draft });
  }
}
