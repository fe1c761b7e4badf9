import type { Mode, Setup } from '../sim/setup';
import type { Kit } from './kit';

export interface Fetchers {
  siege(): Promise<Kit>;
  /** The weapons' picture and sound. */
  weapons(): Promise<void>;
}

/**
 * Each mode's kit. The campaigns' come with the page. Siege's, and the weapons that it shares with Endless, are fetched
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
    return setup.mode in this.here && (this.armed || !needsWeapons(setup));
  }

  of(mode: Mode): Kit {
    const kit = this.here[mode];
    if (!kit) throw new RangeError(`${mode} hasn't been fetched`);
    return kit;
  }

  async fetch(setup: Setup): Promise<void> {
    await Promise.all([setup.mode === 'siege' && this.fetchSiege(), needsWeapons(setup) && this.fetchWeapons()]);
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
