import { createGame } from '../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { CARD } from '../browser/chromium';
import type { Driver } from '../browser/driver';
import { figure, type Measure, median } from './lab';
import { fitDisplay, showFrames } from './live-fight';
import { pageScript } from './page-script';
import { inSteadyFight, openFight, STAGE_ONE, STRETCH, WINDOW, warmUp } from './steady-fight';

declare function showBaseline(rows: readonly string[]): void;

const ROUNDS = 3;
const MOST_SHARE = 0.5;
/** Frames that one page shows before the other has its turn, so that a busy host slows both alike. */
const TURN = 150;

/** Milliseconds of the main thread's own time a frame: script, style, layout and paint, but no waiting. */
async function timeTurn(driver: Driver): Promise<number> {
  const devtools = await driver.page.context().newCDPSession(driver.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  const before = await busy();
  await showFrames(driver, TURN, { drawn: !!CARD, paced: true });
  const spent = (await busy()) - before;
  await devtools.detach();
  return (1000 * spent) / TURN;
}

async function openBaseline(driver: Driver): Promise<void> {
  await fitDisplay(driver);
  await driver.page.addInitScript(await pageScript('baseline'));
  await driver.page.goto('about:blank');
  await driver.page.evaluate((rows) => showBaseline(rows), createGame(DEFAULT_SETUP).stage.rows);
  await showFrames(driver, STRETCH);
}

interface Times {
  game: number;
  baseline: number;
}

/** The mean of each over one stretch. */
async function timeStretch(game: Driver, baseline: Driver): Promise<Times> {
  const times = { game: 0, baseline: 0 };
  const turns = STRETCH / TURN;
  for (let turn = 0; turn < turns; turn++) {
    times.game += (await timeTurn(game)) / turns;
    times.baseline += (await timeTurn(baseline)) / turns;
  }
  return times;
}

async function timeBoth(game: Driver, baseline: Driver): Promise<Times> {
  await openBaseline(baseline);
  await openFight(game, STAGE_ONE);
  await warmUp(game, STAGE_ONE, 1);
  const rounds: Times[] = [];
  while (rounds.length < ROUNDS) rounds.push(await inSteadyFight(game, STAGE_ONE, () => timeStretch(game, baseline)));
  return { game: median(rounds.map((times) => times.game)), baseline: median(rounds.map((times) => times.baseline)) };
}

export const FRAME_TIME: Measure = {
  method:
    `The main thread's CPU time in the median of ${ROUNDS} stretches of ${figure(STRETCH)} frames, after as many to warm ` +
    'up. The game plays stage 1 at high quality, and the baseline shows its tiles as 676 boxes under a sun with ' +
    `shadows. The pages take turns of ${TURN} frames. ` +
    (CARD
      ? 'Both draw in full.'
      : 'Their draw calls are dropped as they reach WebGL, so neither waits for software rendering.'),
  async take(lab) {
    const { game, baseline } = await lab.withPage(WINDOW, (one) =>
      lab.withPage(WINDOW, (other) => timeBoth(one, other)),
    );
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
