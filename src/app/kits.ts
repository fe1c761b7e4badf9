import type { Mode, Setup } from '../sim/setup';
import type { Kit } from './kit';

export type Part = 'siege' | 'arsenal' | 'partner';

export interface Fetchers {
  siege(): Promise<Kit>;
  /** The weapons' picture and sound. */
  weapons(): Promise<void>;
  /** The bot that plays beside a person in a mode. */
  partner(mode: Mode): Promise<Kit['partner']>;
}

/**
 * Each mode's kit. The campaigns' come with the page. Siege's, the weapons and the partners are fetched
 * when a game that needs them is first chosen. Each is tried once: a browser never asks again for a script that failed.
 */
export class Kits {
  private siege: Promise<void> | null = null;
  private weapons: Promise<void> | null = null;
  private armed = false;

  constructor(
    private readonly here: Partial<Record<Mode, Kit>>,
    private readonly fetchers: Fetchers,
  ) {}

  /** Whether all that a game needs is here. */
  has(setup: Setup): boolean {
    return this.lacks(setup) === null;
  }

  /** The first thing that a game needs and that isn't here, by its name on the title. */
  lacks(setup: Setup): Part | null {
    const kit = this.here[setup.mode];
    if (!kit) return 'siege';
    if (needsWeapons(setup) && !this.armed) return setup.mode === 'siege' ? 'siege' : 'arsenal';
    return setup.partner && !kit.partner ? 'partner' : null;
  }

  of(mode: Mode): Kit {
    const kit = this.here[mode];
    if (!kit) throw new RangeError(`${mode} hasn't been fetched`);
    return kit;
  }

  async fetch(setup: Setup): Promise<void> {
    const kit = setup.mode === 'siege' && this.fetchSiege();
    const weapons = needsWeapons(setup) && this.fetchWeapons();
    const partner = setup.partner && this.fetchers.partner(setup.mode);
    // Each is waited for, so that `lacks` never names one that was only slower than another's failure.
    const failure = (await Promise.allSettled([kit, weapons, partner])).find((part) => part.status === 'rejected');
    if (failure) throw failure.reason;
    if (partner) this.of(setup.mode).partner = await partner;
  }

  private fetchSiege(): Promise<void> {
    this.siege ??= this.fetchers.siege().then((kit) => {
      this.here.siege = kit;
    });
    return this.siege;
  }

  private fetchWeapons(): Promise<void> {
    this.weapons ??= this.fetchers.weapons().then(() => {
      this.armed = true;
    });
    return this.weapons;
  }
}

function needsWeapons({ mode, arsenal }: Setup): boolean {
  return mode === 'siege' || (mode === 'endless' && arsenal === true);
}
