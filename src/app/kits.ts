import type { Mode } from '../sim/setup';
import type { Kit } from './kit';

/** Each mode's kit. The campaigns' come with the page, and Siege's is fetched when it is first chosen. */
export class Kits {
  private fetched: Promise<void> | null = null;

  constructor(
    private readonly here: Partial<Record<Mode, Kit>>,
    private readonly fetchSiege: () => Promise<Kit>,
  ) {}

  has(mode: Mode): boolean {
    return mode in this.here;
  }

  of(mode: Mode): Kit {
    const kit = this.here[mode];
    if (!kit) throw new RangeError(`${mode} hasn't been fetched`);
    return kit;
  }

  /** It is tried once: a browser never asks again for a script that failed. */
  fetch(): Promise<void> {
    this.fetched ??= this.fetchSiege().then((kit) => {
      this.here.siege = kit;
    });
    return this.fetched;
  }
}
