import sharp from 'sharp';
import { seconds } from '../../src/content/time';
import type { Driver } from '../browser/driver';
import { atMost, type Measure } from './lab';
import { showFrames } from './live-fight';
import { TICKS_PER_FRAME } from './pace';
import { openFight } from './steady-fight';

export const SMALL_WINDOW = { viewport: { width: 320, height: 180 } };
/** One turns the tank, and one fires. */
export const KEYS = ['KeyA', 'Space'];

const PATIENCE = 4;
/** A frame shows a press if this many times more of it changes than did in the frame before the press. */
const LEAP = 4;
/** Of a grey level, from 0 to 255. */
const PLAIN_CHANGE = 24;

/** Shows one frame by the game's own loop, and returns its pixels. */
async function nextFrame(driver: Driver): Promise<Buffer> {
  await showFrames(driver, 1, { drawn: true, paced: true });
  const png = await driver.page.screenshot({ style: 'main, #signs { opacity: 0 }' });
  return sharp(png).greyscale().raw().toBuffer();
}

const changedPixels = (before: Buffer, after: Buffer): number =>
  after.filter((grey, index) => Math.abs(grey - (before[index] as number)) > PLAIN_CHANGE).length;

/** Counts from 1, which is the next frame. */
async function framesToShow(driver: Driver, key: string): Promise<number> {
  const earlier = await nextFrame(driver);
  let last = await nextFrame(driver);
  const atRest = changedPixels(earlier, last);
  await driver.page.keyboard.press(key);
  for (let frame = 1; frame <= PATIENCE; frame++) {
    const next = await nextFrame(driver);
    if (changedPixels(last, next) > LEAP * Math.max(atRest, 1)) return frame;
    last = next;
  }
  return Number.POSITIVE_INFINITY;
}

/** For each key in turn, on a tank at rest. */
export async function framesToShowEach(driver: Driver, keys: readonly string[]): Promise<number[]> {
  await openFight(driver, 'mode=classic&stage=1&seed=1&quality=low&models=code');
  await driver.setRunning(true);
  const frames: number[] = [];
  for (const key of keys) {
    await showFrames(driver, seconds(2) / TICKS_PER_FRAME);
    frames.push(await framesToShow(driver, key));
  }
  return frames;
}

export const LATENCY: Measure = {
  method:
    'A real key is tapped between two frames, to turn and then to fire. Screenshots find the first frame in which ' +
    `${LEAP} times more pixels change than at rest. The delays of a keyboard and a display are left out.`,
  async take(lab) {
    const frames = await lab.withPage(SMALL_WINDOW, (driver) => framesToShowEach(driver, KEYS));
    return [atMost('Frames from a key press to the one that shows it', Math.max(...frames), 1)];
  },
};
