import type { Driver } from '../browser/driver';
import { atMost, type Measure } from './lab';
import { showFrames } from './live-fight';
import { FRAMES_PER_SECOND } from './pace';
import { inSteadyFight, openFight, STAGE_ONE, STRETCH, WINDOW, warmUp } from './steady-fight';

const WARMING_ROUNDS = 4;

interface Site {
  selfSize: number;
  children: Site[];
}

const bytesUnder = ({ selfSize, children }: Site): number =>
  children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

/** Where the script heap's objects are made over a stretch of the fight, those since collected included. */
export async function sampleAllocation(driver: Driver, query: string, rounds: number = WARMING_ROUNDS): Promise<Site> {
  const devtools = await driver.page.context().newCDPSession(driver.page);
  await openFight(driver, query);
  await warmUp(driver, query, rounds);
  return inSteadyFight(driver, query, async () => {
    await devtools.send('HeapProfiler.startSampling', {
      samplingInterval: 1024,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    await showFrames(driver, STRETCH);
    return (await devtools.send('HeapProfiler.stopSampling')).profile.head;
  });
}

export async function bytesPerFrame(driver: Driver): Promise<number> {
  return bytesUnder(await sampleAllocation(driver, STAGE_ONE)) / STRETCH;
}

export const ALLOCATION: Measure = {
  method:
    `V8's sampling heap profiler over ${STRETCH / FRAMES_PER_SECOND} s of the skilled bot's fight on stage 1, ` +
    `after ${WARMING_ROUNDS} rounds to warm up. It counts all that the page allocates, three's share included.`,
  async take(lab) {
    const bytes = await lab.withPage(WINDOW, bytesPerFrame);
    return [atMost('Allocation a frame in a steady fight', bytes / 1000, 4, ' kB', 1)];
  },
};
