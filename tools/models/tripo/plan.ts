import { existsSync } from 'node:fs';
import { SLOT_NAMES, type SlotName } from '../../../src/content/slots';
import { readManifest } from '../store';
import { readTask, receiptFor } from './receipt';

export interface Job {
  slot: SlotName;
  /** The task to resume: '' if its order was never answered, and undefined if one has to be paid for. */
  task?: string;
}

/** Without a slot, it is every slot but those whose Tripo model is in place, or that hold an imported one. */
export function planJobs(folder: string, named: SlotName | undefined, again: boolean): Job[] {
  const manifest = readManifest(folder);
  const jobFor = (slot: SlotName): Job => ({ slot, task: readTask(receiptFor(slot, folder)) });
  if (!named)
    return SLOT_NAMES.map(jobFor).filter(({ slot, task }) => {
      const source = manifest[slot]?.source;
      return source?.kind === 'tripo' ? task !== undefined && task !== source.name : source?.kind !== 'import';
    });
  const job = jobFor(named);
  if (!again) return [job];
  const { taskFile, modelFile } = receiptFor(named, folder);
  if (job.task && job.task !== manifest[named]?.source.name && !existsSync(modelFile))
    throw new Error(
      `task ${job.task} is paid for but not collected: rerun without --again, or delete ${taskFile} to give it up`,
    );
  return [{ slot: named }];
}
