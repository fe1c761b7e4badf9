import type { Game } from '../../src/sim/state';
import { isOver } from '../../src/sim/step';
import { type Driver, type Stroke, strokes, twinOf } from '../browser/driver';
import { TICKS_PER_FRAME } from './pace';
import type { Display } from './page/display';
import { pageScript } from './page-script';

declare const display: Display;
declare const pilot: { load(script: Stroke[]): void; beat(): void; skim(script: Stroke[], every: number): void };

export type Showing = Parameters<Display['show']>[1];
export const QUICKLY: Showing = { drawn: false, paced: false };

/** Must come before the page is opened. Its frames then wait to be shown. */
export async function fitDisplay({ page }: Driver): Promise<void> {
  for (const name of ['display', 'pilot']) await page.addInitScript(await pageScript(name));
}

export function showFrames({ page }: Driver, frames: number, how: Showing = QUICKLY): Promise<void> {
  return page.evaluate(([count, way]) => display.show(count, way, pilot.beat), [frames, how] as const);
}

/** Presses a button without waiting for it to stand still, which takes frames. */
export function press({ page }: Driver, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).dispatchEvent('click');
}

export async function pickFromMenu(driver: Driver, name: string): Promise<void> {
  const { keyboard } = driver.page;
  await keyboard.press('Escape');
  // A siege's menu is one step beyond its pause.
  if (await driver.page.locator('.siege-hud').count()) await keyboard.press('Escape');
  await press(driver, name);
}

export async function restart(driver: Driver): Promise<void> {
  const scored = !!(await driver.summary())?.score;
  await pickFromMenu(driver, 'Restart stage');
  if (!scored) return;
  await driver.readQuestion();
  await press(driver, 'Lose this run?');
}

/**
 * Has the skilled bot's keys pressed for the game that has just started, as frames are shown by the game's own loop.
 * Returns its twin, played as far as those keys go.
 */
export async function takeControls(
  driver: Driver,
  query: string,
  until: (game: Game) => boolean = isOver,
): Promise<Game> {
  const twin = twinOf(query);
  await driver.page.evaluate((script) => pilot.load(script), strokes(twin, until, TICKS_PER_FRAME));
  await driver.setRunning(true);
  return twin;
}

/** Has the skilled bot play on with the loop stopped, and draws a frame once in `every` ticks. */
export function skim({ page }: Driver, twin: Game, until: (game: Game) => boolean, every: number): Promise<void> {
  return page.evaluate(([script, ticks]) => pilot.skim(script, ticks), [strokes(twin, until), every] as const);
}

/** Throws unless the page has played the same game as its twin. */
export async function checkTwin(driver: Driver, twin: Game): Promise<void> {
  const summary = await driver.summary();
  if (summary?.tick !== twin.tick || summary.score !== twin.score)
    throw new Error(`The page's game has left its twin, which is at tick ${twin.tick}: ${JSON.stringify(summary)}`);
}
