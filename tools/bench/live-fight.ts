import type { Game } from '../../src/sim/state';
import { isOver } from '../../src/sim/step';
import { type Driver, type Stroke, strokes, twinOf } from '../browser/driver';
import { TICKS_PER_FRAME } from './pace';
import type { Display } from './page/display';
import { pageScript } from './page-script';

declare const display: Display;
declare const pilot: { load(script: Stroke[]): void; beat(): void };

export type Showing = Parameters<Display['show']>[1];
export const QUICKLY: Showing = { drawn: false, paced: false };

/** Must come before the page is opened. Its frames then wait to be shown. */
export async function fitDisplay({ page }: Driver): Promise<void> {
  for (const name of ['display', 'pilot']) await page.addInitScript(await pageScript(name));
}

export function showFrames({ page }: Driver, frames: number, how: Showing): Promise<void> {
  return page.evaluate(([count, way]) => display.show(count, way, pilot.beat), [frames, how] as const);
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
