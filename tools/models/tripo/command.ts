import { parseArgs } from 'node:util';
import { asksForHelp, frontNamed, joinFront, typedPath } from '../import/command-line';
import { MODELS_FOLDER, readManifest, slotNamed } from '../store';
import { weightWarnings } from '../weights';
import { readAccount, withoutKey } from './account';
import { P2 } from './api';
import type { Run } from './make';
import { planJobs } from './plan';
import type { Wait } from './retry';
import { runJobs } from './run-jobs';

const USAGE = 'use "[SLOT [--front +x|-x|+z|-z] [--again]] [--yes] [--out FOLDER]"';
const OPTIONS = {
  yes: { type: 'boolean', default: false },
  again: { type: 'boolean', default: false },
  front: { type: 'string' },
  out: { type: 'string', default: MODELS_FOLDER },
} as const;

export interface Surroundings {
  env: NodeJS.ProcessEnv;
  print: (line: string) => void;
  /** Absent without a terminal. */
  ask?: (question: string) => Promise<boolean>;
  wait: Wait;
}

export async function tripoCommand(args: string[], { env, print, ask, wait }: Surroundings): Promise<void> {
  if (asksForHelp(args)) return print(USAGE);
  const { values, positionals } = parseArgs({ args: joinFront(args), options: OPTIONS, allowPositionals: true });
  const [slot, ...extra] = positionals.map(slotNamed);
  const front = frontNamed(values.front);
  if (extra.length > 0 || (!slot && (front || values.again))) throw new Error(USAGE);
  const run: Run = { account: readAccount(env), folder: typedPath(values.out), front, wait };
  const say = (line: string): void => print(withoutKey(line, run.account));

  const jobs = planJobs(run.folder, slot, values.again);
  if (jobs.length === 0)
    return say('Every slot has its Tripo model, or an imported one. "SLOT --again" pays for another.');
  const unpaid = jobs.filter(({ task }) => task === undefined).map((job) => job.slot);
  if (unpaid.length > 0) {
    const credits = unpaid.length * P2.credits;
    say(`This costs ${credits} Tripo credits, at ${P2.credits} a model: ${unpaid.join(', ')}.`);
    if (!values.yes && !ask) throw new Error('nothing was spent: there is no terminal to ask at, so add --yes');
    if (!values.yes && !(await ask?.(`Spend ${credits} credits?`))) return say('Nothing was spent.');
  }
  const failures = await runJobs(jobs, values.again, run, say);
  for (const warning of weightWarnings(readManifest(run.folder))) say(warning);
  if (failures.length > 0) throw new Error(withoutKey(failures.join('; '), run.account));
}
