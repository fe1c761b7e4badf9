import { createGame } from '../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import type { Driver } from '../browser/driver';
import { figure, type Measure, median } from './lab';
import { fitDisplay, showFrames } from './live-fight';
import { pageScript } from './page-script';
import { inSteadyFight, openFight, STAGE_ONE, STRETCH, WINDOW, warmUp } from './steady-fight';

declare function showBaseline(rows: readonly string[]): void;

const ROUNDS = 3;
const MOST_SHARE = 0.5;

/** Milliseconds of the main thread's own time a frame: script, style, layout and paint, but no waiting. */
async function timeStretch(driver: Driver): Promise<number> {
  const devtools = await driver.page.context().newCDPSession(driver.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  const before = await busy();
  await showFrames(driver, STRETCH, { drawn: false, paced: true });
  const spent = (await busy()) - before;
  await devtools.detach();
  return (1000 * spent) / STRETCH;
}

async function medianOf(round: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await round());
  return median(times);
}

async function timeGame(driver: Driver): Promise<number> {
  await openFight(driver, STAGE_ONE);
  await warmUp(driver, STAGE_ONE, 1);
  return medianOf(() => inSteadyFight(driver, STAGE_ONE, () => timeStretch(driver)));
}

async function timeBaseline(driver: Driver): Promise<number> {
  await fitDisplay(driver);
  await driver.page.addInitScript(await pageScript('baseline'));
  await driver.page.goto('about:blank');
  await driver.page.evaluate((rows) => showBaseline(rows), createGame(DEFAULT_SETUP).stage.rows);
  await showFrames(driver, STRETCH);
  return medianOf(() => timeStretch(driver));
}

export const FRAME_TIME: Measure = {
  method:
    `The main thread's CPU time in the median of ${ROUNDS} stretches of ${figure(STRETCH)} frames, after as many to warm ` +
    'up. The game plays stage 1 at high quality, and the baseline shows its tiles as 676 boxes under a sun with ' +
    "shadows. Both pages' draw calls are dropped as they reach WebGL, so neither waits for software rendering.",
  async take(lab) {
    const baseline = await lab.withPage(WINDOW, timeBaseline);
    const game = await lab.withPage(WINDOW, timeGame);
    return [
      {
        measure: 'Main-thread time a frame on stage 1, against the baseline',
        target: `${figure(100 * MOST_SHARE)}%`,
        found: `${figure((100 * game) / baseline)}%: ${figure(game, 2)} ms against ${figure(baseline, 2)}`,
        holds: game <= baseline * MOST_SHARE,
      },
    ];
  },
};
