import type { Driver } from '../browser/driver';
import { checkTwin, fitDisplay, press, restart, showFrames, takeControls } from './live-fight';
import { FRAMES_PER_SECOND, TICKS_PER_FRAME } from './pace';

export const STAGE_ONE = 'mode=classic&stage=1&seed=1&quality=high&models=detailed';
export const WINDOW = { viewport: { width: 800, height: 450 } };

/** Frames: until the field has filled, and then for as long as it stays full. */
const LEAD_IN = 15 * FRAMES_PER_SECOND;
export const STRETCH = 30 * FRAMES_PER_SECOND;

export async function openFight(driver: Driver, query: string): Promise<void> {
  await fitDisplay(driver);
  await driver.open(query);
  await showFrames(driver, 1);
  await press(driver, 'Start');
  // The models' simpler grades are worked out once, between frames, and are no part of a steady fight.
  await driver.draw();
}

/** Has the skilled bot play the stage from its start, and leaves it to `measure` to show a `STRETCH` of frames. */
export async function inSteadyFight<Result>(
  driver: Driver,
  query: string,
  measure: () => Promise<Result>,
): Promise<Result> {
  const twin = await takeControls(driver, query, ({ tick }) => tick === (LEAD_IN + STRETCH) * TICKS_PER_FRAME);
  await showFrames(driver, LEAD_IN + 1);
  const result = await measure();
  await checkTwin(driver, twin);
  await restart(driver);
  return result;
}

/** Plays the fight over until the engine has optimised what each frame runs. */
export async function warmUp(driver: Driver, query: string, rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) await inSteadyFight(driver, query, () => showFrames(driver, STRETCH));
}
