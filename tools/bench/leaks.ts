import { seconds } from '../../src/content/time';
import { cycle } from '../../src/sim/lists';
import type { Driver } from '../browser/driver';
import { heapBytes } from './heap';
import { figure, type Measure, type Row } from './lab';
import { fitDisplay, pickFromMenu, press, restart, showFrames } from './live-fight';

const [EARLY, LATE] = [5, 50];
export const MOST_GROWTH = 0.05;

/** The fifth round and the fiftieth end in the same one. */
const MODES = ['Siege', 'Classic', 'Endless'];

export interface Holdings {
  heap: number;
  geometries: number;
  textures: number;
}

function choose({ page }: Driver, name: string): Promise<void> {
  return page.getByRole('radio', { name }).dispatchEvent('click');
}

async function fight(driver: Driver): Promise<void> {
  await driver.hold('Space', seconds(4));
  await driver.draw();
}

async function rollStage(driver: Driver): Promise<void> {
  await press(driver, 'Roll another seed');
  for (const biome of ['Snow', 'Industrial', 'Grass']) {
    await choose(driver, biome);
    await driver.draw();
  }
}

/** Switches mode, starts a stage, retries it and leaves. */
async function playRound(driver: Driver, mode: string): Promise<void> {
  await choose(driver, mode);
  if (mode === 'Siege') await driver.page.getByTitle('Stages').waitFor();
  if (mode === 'Endless') await rollStage(driver);
  await driver.loaded();
  await press(driver, 'Start');
  await fight(driver);
  await restart(driver);
  await fight(driver);
  await pickFromMenu(driver, 'Main menu');
  await showFrames(driver, 1);
}

export async function holdingsOverRounds(driver: Driver): Promise<{ early: Holdings; late: Holdings }> {
  await fitDisplay(driver);
  await driver.open('quality=high&models=detailed');
  let round = 0;
  const after = async (rounds: number): Promise<Holdings> => {
    while (round < rounds) await playRound(driver, cycle(MODES, round++));
    const { geometries, textures } = await driver.draw();
    return { heap: (await heapBytes(driver)).heap, geometries, textures };
  };
  return { early: await after(EARLY), late: await after(LATE) };
}

function growth(what: string, early: number, late: number, unit: string = '', digits: number = 0): Row {
  return {
    measure: `${what} after ${LATE} stages, mode switches and retries, against ${EARLY}`,
    target: `${figure(100 * MOST_GROWTH)}% more`,
    found: `${figure(late, digits)}${unit} against ${figure(early, digits)}`,
    holds: late <= early * (1 + MOST_GROWTH),
  };
}

export const LEAKS: Measure = {
  method:
    'Each round switches mode, starts a stage, fights, retries, fights and leaves. The heap is a snapshot of script ' +
    'objects and typed arrays, without compiled code.',
  async take(lab) {
    const { early, late } = await lab.withPage({ viewport: { width: 320, height: 180 } }, holdingsOverRounds);
    return [
      growth('Heap', early.heap / 1e6, late.heap / 1e6, ' MB', 1),
      growth('Geometries', early.geometries, late.geometries),
      growth('Textures', early.textures, late.textures),
    ];
  },
};
