import { SCREEN_NAMES, type ScreenName } from './screens';
import type { Control } from './sight';

/** How much more a control is wanted for being new, and for each new one on the screen that it led to. */
const LURE = { fresh: 40, beyond: 1, mostBeyond: 12 };

interface Known {
  presses: number;
  led?: ScreenName;
}

/** Where the monkey has been, and what it has pressed. */
export class Chart {
  /** For each screen that was seen, those that followed it. */
  private readonly ways = new Map<ScreenName, Set<ScreenName>>();
  private readonly controls = new Map<ScreenName, Map<string, Known>>();

  get seen(): ScreenName[] {
    return [...this.ways.keys()];
  }

  get missed(): ScreenName[] {
    return SCREEN_NAMES.filter((screen) => !this.ways.has(screen));
  }

  see(screen: ScreenName, controls: readonly Control[], from: ScreenName | null): void {
    if (!this.ways.has(screen)) this.ways.set(screen, new Set());
    if (from && from !== screen) this.ways.get(from)?.add(screen);
    for (const control of controls) this.known(screen, control);
  }

  press(screen: ScreenName, control: Control, led: ScreenName): void {
    const known = this.known(screen, control);
    known.presses++;
    known.led = led;
  }

  lure(screen: ScreenName, control: Control): number {
    const { presses, led } = this.known(screen, control);
    if (!led) return LURE.fresh;
    const beyond = led === screen ? 0 : this.on(led).filter((known) => known.presses === 0).length;
    return (1 + Math.min(LURE.mostBeyond, LURE.beyond * beyond) + (led === screen ? 0 : 1)) / presses;
  }

  report(): string {
    const all = SCREEN_NAMES.flatMap((screen) => this.on(screen));
    const pressed = all.filter(({ presses }) => presses > 0);
    const transitions = [...this.ways.values()].reduce((sum, { size }) => sum + size, 0);
    const lines = SCREEN_NAMES.map((screen) => {
      const next = this.ways.get(screen);
      return `${screen.padEnd(14)} ${next ? `→ ${[...next].join(', ')}` : 'not seen'}`;
    });
    return [
      ...lines,
      '',
      `${this.ways.size} of ${SCREEN_NAMES.length} screens, ${transitions} transitions, ` +
        `${pressed.length} of the ${all.length} controls seen`,
    ].join('\n');
  }

  private on(screen: ScreenName): Known[] {
    return [...(this.controls.get(screen)?.values() ?? [])];
  }

  private known(screen: ScreenName, { id }: Control): Known {
    const controls = this.controls.get(screen) ?? new Map<string, Known>();
    const known = controls.get(id) ?? { presses: 0 };
    this.controls.set(screen, controls.set(id, known));
    return known;
  }
}
