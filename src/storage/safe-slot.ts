import { type Format, type Keeping, Slot, type StorageTrouble } from './slot';

/** A slot that never throws. Once storage is refused or holds a later release's value it is left alone, and `report` hears why. */
export class SafeSlot<Value extends object> {
  private keeping = true;

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Keeping,
    private readonly key: string,
    private readonly format: Format<Value>,
    private readonly report: (trouble: StorageTrouble) => void,
  ) {}

  read(): Value | null {
    const stored = this.attempt((slot) => slot.read(() => this.report('damaged')));
    return stored === 'newer' ? this.stopKeeping('newer') : stored;
  }

  write(value: Value): void {
    this.attempt((slot) => slot.write(value));
  }

  private attempt<Result>(access: (slot: Slot<Value>) => Result): Result | null {
    try {
      return this.keeping ? access(new Slot(this.storage(), this.key, this.format)) : null;
    } catch {
      return this.stopKeeping('blocked');
    }
  }

  private stopKeeping(trouble: StorageTrouble): null {
    this.keeping = false;
    this.report(trouble);
    return null;
  }
}
