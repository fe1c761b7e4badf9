import * as v from 'valibot';

export type StorageTrouble = 'blocked' | 'damaged' | 'newer';
export type Keeping = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface Format<Value> {
  /** Whether this was written by a later release, whatever else it holds. */
  isNewer(stored: unknown): boolean;
  /** Null if it is damaged. */
  read(stored: unknown): Value | null;
}

const JSON_TEXT = v.pipe(v.string(), v.parseJson());

/** One value in the browser's storage, written whole, with a spare copy. Any method throws where storage is refused. */
export class Slot<Value extends object> {
  private readonly spare: string;

  constructor(
    private readonly storage: Keeping,
    private readonly key: string,
    private readonly format: Format<Value>,
  ) {
    this.spare = `${key}.good`;
  }

  /** What is damaged is kept aside, `mended` is called, and the last good copy takes its place. */
  read(mended: () => void): Value | 'newer' | null {
    const { storage, key } = this;
    const text = storage.getItem(key);
    if (text === null) return null;
    const value = this.parse(text);
    if (value) return value;

    storage.setItem(`${key}.damaged`, text);
    const spare = storage.getItem(this.spare) ?? '';
    const good = this.parse(spare);
    if (good) storage.setItem(key, spare);
    else this.clear();
    mended();
    return good;
  }

  write(value: Value): void {
    const text = JSON.stringify(value);
    for (const key of [this.key, this.spare]) this.storage.setItem(key, text);
  }

  clear(): void {
    for (const key of [this.key, this.spare]) this.storage.removeItem(key);
  }

  private parse(text: string): Value | 'newer' | null {
    const stored = v.safeParse(JSON_TEXT, text).output;
    return this.format.isNewer(stored) ? 'newer' : this.format.read(stored);
  }
}

export function isVersionAbove(version: number, stored: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), stored);
}
