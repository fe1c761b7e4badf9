import { mkdirSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { seconds } from '../../src/content/time';
import { lengthOf } from '../../src/sim/replay/recording';
import { MODES, type Mode } from '../../src/sim/setup';
import { writeReplay } from '../../src/storage/replay-file';
import { oneOf, wholeNumber } from '../../src/storage/setup-schema';
import { readFlags } from '../sim/flags';
import { soak } from './soak';

const HOUR = seconds(3600);
const FOLDER = 'test-results';

/** Returns the count of faults. Each is printed, and left as a replay that ends on it. */
function soakMode(mode: Mode, hours: number, first: number): number {
  let [ticks, stages, runs, faults] = [0, 0, 0, 0];
  while (ticks < hours * HOUR) {
    const seed = String(first + runs++);
    const { recording, fault } = soak(mode, seed, HOUR);
    ticks += lengthOf(recording);
    stages += recording.legs.length;
    if (!fault) continue;
    const path = `${FOLDER}/soak-${mode}-${seed}.replay.json`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, writeReplay(recording));
    console.log(`${path}: ${fault}`);
    faults++;
  }
  console.log(`${mode}: ${(ticks / HOUR).toFixed(1)} hours, ${runs} runs, ${stages} stages, ${faults} faults`);
  return faults;
}

try {
  const { hours, seed, mode } = readFlags(process.argv.slice(2), {
    mode: v.optional(oneOf(MODES)),
    hours: v.optional(wholeNumber(1, 100_000), '100'),
    seed: v.optional(wholeNumber(0, 1e9), '1'),
  });
  const modes = mode ? [mode] : MODES;
  const faults = modes.map((each) => soakMode(each, hours / modes.length, seed));
  if (faults.some(Boolean)) process.exitCode = 1;
} catch (error) {
  console.error(`soak: ${(error as Error).message}`);
  process.exitCode = 2;
}
