import { P2 } from './api';
import { collect, order, type Run, unanswered } from './make';
import type { Job } from './plan';

/** Gives what went wrong. A new order that comes to nothing stops further ones, but what is paid for is still collected. */
export async function runJobs(
  jobs: readonly Job[],
  again: boolean,
  run: Run,
  say: (line: string) => void,
): Promise<string[]> {
  const failures: string[] = [];
  const unordered: string[] = [];
  // Orders go one at a time, so that a fault in them is met once and not five times.
  let orders: Promise<unknown> = Promise.resolve();
  let ordering = true;
  const orderInTurn = ({ slot }: Job): Promise<string | undefined> => {
    const placed = orders.then(() => (ordering ? order(slot, again, run) : undefined));
    orders = placed.catch(() => {
      ordering = false;
    });
    return placed;
  };

  const runJob = async (job: Job): Promise<void> => {
    const id = job.task ?? (await orderInTurn(job));
    if (id === undefined) return void unordered.push(job.slot);
    if (id === '') throw new Error(unanswered(job.slot));
    say(`${job.slot}: ${job.task ? 'resuming' : 'ordered'} task ${id}`);
    say(await collect(job.slot, id, run));
  };

  const queue = jobs.values();
  const work = async (): Promise<void> => {
    for (const job of queue)
      await runJob(job).catch(({ message }: Error) => {
        failures.push(`${job.slot}: ${message}`);
        // Not a resumed one, which could then hold up every rerun.
        if (job.task === undefined) ordering = false;
      });
  };
  await Promise.all(Array.from({ length: P2.atOnce }, work));
  return unordered.length > 0 ? [...failures, `${unordered.length} more weren't ordered`] : failures;
}
