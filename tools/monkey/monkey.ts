import type { Page } from '@playwright/test';
import { between, createRandom, fraction, pick, type Random } from '../../src/sim/random';
import { Driver } from '../browser/driver';
import { fingersOn } from '../browser/fingers';
import { mockGamepads } from '../browser/gamepads';
import { ANTICS, type Deed, type Paws, poke } from './antics';
import { Cage } from './cage';
import { Chart } from './chart';
import type { Device } from './devices';
import { exitsIn } from './exits';
import type { Outing } from './outings';
import { isTitle, type ScreenName } from './screens';
import { type Control, garbledIn, isSameSight, look, reach, type Sight } from './sight';

/** The weight of pressing a control, beside those of the antics. */
const PRESS = 60;
/** Actions in an outing, and in a row away from its screens. */
const WALK = { searching: 50, free: 120, away: 5 };
/** The most presses that the way back to the title may take. */
const WAY_HOME = 8;
/** Looks after which a screen that still changes by itself is a fault. */
const RESTLESS = 200;
const TYPED = ['', ' ', 'Pond', '灯台 <i>&', '-1e9', 'stage Yard\nwave 20 anvil', 'ﷺ'.repeat(300)];
/** Lines of the log that a failure prints. */
const RECALLED = 25;

export interface Trip {
  page: Page;
  /** The address of the game. */
  site: string;
  seed: string;
  device: Device;
}

function weighted<T>(random: Random, items: readonly T[], weight: (item: T) => number): T {
  const weights = items.map(weight);
  let left = fraction(random) * weights.reduce((sum, each) => sum + each, 0);
  const index = weights.findIndex((each) => {
    left -= each;
    return left < 0;
  });
  return items.at(index) as T;
}

/** Does things at random, and throws at the first fault with its last actions. */
export class Monkey {
  readonly chart = new Chart();
  /** One line for each action. */
  readonly log: string[] = [];
  private sight: (Sight & { screen: ScreenName }) | null = null;

  private constructor(
    private readonly trip: Trip,
    private readonly paws: Paws,
    private readonly cage: Cage,
  ) {}

  static async setLoose(trip: Trip): Promise<Monkey> {
    const { page, site, seed, device } = trip;
    const paws = {
      game: new Driver(page),
      pads: await mockGamepads(page),
      fingers: device.options.hasTouch ? await fingersOn(page) : null,
      device,
      random: createRandom(seed),
    };
    return new Monkey(trip, paws, await Cage.around(page, site, seed));
  }

  /**
   * Goes on the outings that are near a screen it has missed, and then on all of them, until `done`. Each ends on the
   * title. When it stops changes nothing before, so a longer run of a seed begins as a shorter one did.
   */
  async roam(all: readonly Outing[], done: () => boolean): Promise<void> {
    const queue = [...all];
    try {
      while (!done()) {
        const { missed } = this.chart;
        const owed = queue.findIndex(({ near }) => near.some((screen) => missed.includes(screen)));
        const [outing] = queue.splice(Math.max(0, owed), 1) as [Outing];
        queue.push(outing);
        await this.setOut(outing);
        await this.walk(outing, done);
        await this.goHome();
      }
    } catch (error) {
      const last = this.log.slice(-RECALLED).join('\n');
      throw new Error(`${(error as Error).message}\n\nThe last actions:\n${last}`);
    }
  }

  private get seen(): Sight & { screen: ScreenName } {
    if (!this.sight) throw new Error('No page is open');
    return this.sight;
  }

  private async setOut({ query, stored, doors = [], bot }: Outing): Promise<void> {
    const { game } = this.paws;
    this.sight = null;
    await this.perform([
      `open ?${query.slice(0, 80)}`,
      async () => {
        // A page of the site that isn't the game, which would write over what is stored.
        await game.page.goto('licences.txt');
        await game.page.evaluate((values) => {
          for (const [key, value] of Object.entries(values)) localStorage.setItem(key, JSON.stringify(value));
        }, stored);
        await game.open(`quality=low&models=code&${query}`);
      },
    ]);
    for (const door of doors) await this.perform([`enter by ${door}`, () => game.page.locator(door).press('Enter')]);
    if (bot) await this.perform(['let the bot play', () => game.fastForward(bot.twin(), bot.until)]);
  }

  /** While a screen is missed it keeps near. After that, longer walks carry one mode's leavings into the next. */
  private async walk({ near }: Outing, done: () => boolean): Promise<void> {
    const searching = this.chart.missed.length > 0;
    const end = this.log.length + (searching ? WALK.searching : WALK.free);
    for (let away = 0; this.log.length < end && !done(); ) {
      await this.act();
      away = searching && !near.includes(this.seen.screen) ? away + 1 : 0;
      if (away < WALK.away) continue;
      if (!near.some(isTitle)) return;
      await this.goHome();
      away = 0;
    }
  }

  private async act(): Promise<void> {
    const { random } = this.paws;
    const { screen, controls } = this.seen;
    const antic = weighted(random, [null, ...ANTICS], (each) => each?.weight(screen) ?? PRESS);
    if (antic) return this.perform(antic.plan(this.paws));
    const left = new Set(controls);
    while (left.size > 0) {
      const peers = (control: Control): number => controls.filter(({ id }) => id === control.id).length;
      const control = weighted(random, [...left], (each) => this.chart.lure(screen, each) / peers(each));
      if (await this.press(control)) return;
      left.delete(control);
    }
    throw new Error(`Dead end: nothing on ${screen} can be pressed`);
  }

  /** False if it is out of reach. */
  private async press(control: Control): Promise<boolean> {
    const { game, random } = this.paws;
    const { screen, controls } = this.seen;
    const spot = await reach(game.page, controls.indexOf(control), between(random, 2, 8) / 10);
    if (!spot) return false;
    const text = control.typed ? pick(random, TYPED) : null;
    await this.perform([
      `${text === null ? 'press' : `type ${JSON.stringify(text.slice(0, 30))} in`} “${control.label.slice(0, 40)}”`,
      async () => {
        await poke(this.paws, spot);
        if (text === null) return;
        await game.page.keyboard.press('ControlOrMeta+a');
        await game.page.keyboard.insertText(text);
      },
    ]);
    this.chart.press(screen, control, this.seen.screen);
    return true;
  }

  /** By the mouse or a finger alone, and only by buttons whose labels promise a way out. */
  private async goHome(): Promise<void> {
    for (let presses = 0; !isTitle(this.seen.screen); presses++) {
      if (presses === WAY_HOME)
        throw new Error(`Dead end: the ways out of ${this.seen.screen} don't lead to the title`);
      await this.press(await this.exit());
    }
  }

  /** The most direct way out that is within reach. */
  private async exit(): Promise<Control> {
    const { screen, controls, language } = this.seen;
    const exits = exitsIn(language).flatMap((exit) => controls.filter(({ label }) => label === exit));
    for (const exit of exits) if (await reach(this.trip.page, controls.indexOf(exit), 0.5)) return exit;
    throw new Error(`Dead end: ${screen} shows no way out`);
  }

  /** Looks until nothing is on its way, and the screen has stopped changing. */
  private async settledSight(): Promise<Sight> {
    let before = await look(this.trip.page);
    for (let looks = 0; looks < RESTLESS; looks++) {
      const waited = await this.cage.settle();
      const sight = await look(this.trip.page);
      if (!waited && isSameSight(before, sight)) return sight;
      before = sight;
    }
    throw new Error(`${before.screen} never settles`);
  }

  private async perform([words, act]: Deed): Promise<void> {
    const from = this.sight?.screen ?? null;
    this.log.push(`${String(this.log.length + 1).padStart(5)}  ${(from ?? '').padEnd(14)} ${words}`);
    await act();
    const sight = await this.settledSight();
    const { screen, controls, texts } = sight;
    const [fault, garbled] = [this.cage.faults[0], garbledIn(texts)];
    if (fault) throw new Error(fault);
    if (!screen) throw new Error('The screen is blank, or not on the list');
    if (garbled) throw new Error(`Garbled text on ${screen}: ${garbled}`);
    this.sight = { ...sight, screen };
    this.chart.see(screen, controls, words === 'reload' ? null : from);
    if (!isTitle(screen)) await this.exit();
  }
}
