import type { Page } from '@playwright/test';
import { seatBots } from '../../src/bots';
import { partnerCommand } from '../../src/bots/partner';
import { seatSiegeBots } from '../../src/bots/siege';
import { DEFAULT_KEYS, WAYS } from '../../src/content/keys';
import { bindingsOf } from '../../src/input/bindings';
import { createGame } from '../../src/sim/arcade/create';
import { type Command, DIRECTIONS } from '../../src/sim/command';
import { cycle } from '../../src/sim/lists';
import { humansOf } from '../../src/sim/seats';
import { createSiege } from '../../src/sim/siege/create';
import type { Order, Refusal } from '../../src/sim/siege/orders';
import { isSiege } from '../../src/sim/siege/state';
import { stepSiege } from '../../src/sim/siege/step';
import type { Game } from '../../src/sim/state';
import { isOver, step } from '../../src/sim/step';
import type { Summary } from '../../src/sim/summary';
import { readLink } from '../../src/storage/link';
import { NEW_PROFILE, PROFILE_KEY, type Profile } from '../../src/storage/profile';
import type { ViewStats } from '../../src/view/screen';

export interface DebugHook {
  summary(): Summary | null;
  step(ticks: number): void;
  order(order: Order): Refusal | null;
  draw(): ViewStats;
  setRunning(running: boolean): void;
}

declare const battleCity: DebugHook;

/** Stops the loop as the hook appears, before it has drawn a frame. */
export const STOP_AT_ONCE = `Object.defineProperty(window, 'battleCity', {
  configurable: true,
  set(value) {
    value.setRunning(false);
    Object.defineProperty(window, 'battleCity', { value });
  },
})`;

/** The same game as a link's, to play in Node. */
export function twinOf(query: string): Game {
  const { setup } = readLink(query);
  return setup.mode === 'siege' ? createSiege(setup) : createGame(setup);
}

/** Orders that are given, and keys that are then held for a number of ticks. */
export interface Stroke {
  orders: readonly Order[];
  keys: string[];
  ticks: number;
}

/** Plays the game in a page through its debug hook, for the browser tests and the gallery. */
export class Driver {
  constructor(readonly page: Page) {}

  /** Gives the page a profile with this progress in Siege, unless it has one already. */
  async remember(siege: Partial<Profile['siege']>): Promise<void> {
    const profile = JSON.stringify({ ...NEW_PROFILE, siege: { ...NEW_PROFILE.siege, ...siege } });
    await this.page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), [
      PROFILE_KEY,
      profile,
    ] as const);
  }

  /** Opens a link with the loop stopped: without a graphics card, frames are too slow to wait for. */
  async visit(query: string): Promise<void> {
    await this.page.addInitScript(STOP_AT_ONCE);
    await this.page.goto(`./?debug&${query}`);
  }

  async open(query: string): Promise<void> {
    await this.visit(query);
    await this.loaded();
  }

  /** Waits until no model is on its way. */
  async loaded(): Promise<void> {
    await this.page.locator('.title, .hud, .siege-hud, .sheet, .bench').first().waitFor();
    await this.page.locator('progress').waitFor({ state: 'detached' });
  }

  setRunning(running: boolean): Promise<void> {
    return this.page.evaluate((value) => battleCity.setRunning(value), running);
  }

  /** Restart's question takes no answer in its first half second, nor a button that has just come under a finger. */
  readQuestion(): Promise<void> {
    return this.page.waitForTimeout(500);
  }

  summary(): Promise<Summary | null> {
    return this.page.evaluate(() => battleCity.summary());
  }

  step(ticks: number): Promise<void> {
    return this.page.evaluate((count) => battleCity.step(count), ticks);
  }

  order(order: Order): Promise<Refusal | null> {
    return this.page.evaluate((given) => battleCity.order(given), order);
  }

  draw(): Promise<ViewStats> {
    return this.page.evaluate(() => battleCity.draw());
  }

  /** Holds a real key for some ticks. */
  async hold(key: string, ticks: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.step(ticks);
    await this.page.keyboard.up(key);
  }

  /** Has the skilled bot play `twin`, a copy of the page's game, and presses the same keys for real. */
  async playAsBot(twin: Game, until: (game: Game) => boolean = isOver): Promise<void> {
    const { keyboard } = this.page;
    let held: string[] = [];
    for (const { orders, keys, ticks } of [...strokes(twin, until), { orders: [], keys: [], ticks: 0 }]) {
      for (const order of orders) await this.order(order);
      // The page takes these in order, so there is no need to wait for each.
      await Promise.all([
        ...held.filter((key) => !keys.includes(key)).map((key) => keyboard.up(key)),
        ...keys.filter((key) => !held.includes(key)).map((key) => keyboard.down(key)),
      ]);
      await this.step(ticks);
      held = keys;
    }
  }

  /** The same with synthetic key events, which is far quicker. */
  fastForward(twin: Game, until: (game: Game) => boolean = isOver): Promise<void> {
    return this.page.evaluate(
      (script) => {
        for (const { orders, keys, ticks } of script) {
          for (const order of orders) battleCity.order(order);
          for (const code of keys) dispatchEvent(new KeyboardEvent('keydown', { code }));
          battleCity.step(ticks);
          for (const code of keys) dispatchEvent(new KeyboardEvent('keyup', { code }));
        }
      },
      strokes(twin, until),
    );
  }
}

/** Has the skilled bot play, changing its command only once in `every` ticks. */
export function strokes(game: Game, until: (game: Game) => boolean, every: number = 1): Stroke[] {
  const commands = isSiege(game) ? seatSiegeBots(game, 'skilled') : seatBots(game, 'skilled', partnerCommand);
  const humans = humansOf(game.setup);
  const script: Stroke[] = [];
  while (!until(game) && !isOver(game)) {
    const given = commands();
    const keys = given.slice(0, humans).flatMap((command, seat) => keysFor(command, humans, seat));
    const last = script.at(-1);
    const orders = given.flatMap((command) => command.orders ?? []);
    if (orders.length === 0 && last?.keys.join() === keys.join()) last.ticks += every;
    else script.push({ orders, keys, ticks: every });
    for (let tick = 0; tick < every; tick++) {
      const held = tick === 0 ? given : given.map((command) => ({ ...command, orders: [] }));
      if (isSiege(game)) stepSiege(game, held);
      else step(game, held);
    }
  }
  return script;
}

/** For a camera that looks north. */
function keysFor({ direction, fire, weapon }: Command, players: 1 | 2, seat: number): string[] {
  const binding = cycle(bindingsOf(DEFAULT_KEYS, players), seat);
  const driving = direction ? binding[cycle(WAYS, DIRECTIONS.indexOf(direction))] : [];
  return [...driving.slice(0, 1), ...binding.fire.slice(0, fire ? 1 : 0), ...binding.weapon.slice(0, weapon ? 1 : 0)];
}
