import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SlotName } from '../../../src/content/slots';

/** What has been paid for a slot, in two files that git ignores. */
export interface Receipt {
  /** Holds the task's id. It is empty from the sending of an order until its answer. */
  taskFile: string;
  /** The model as Tripo gave it, which outlasts the link. */
  modelFile: string;
}

export function receiptFor(slot: SlotName, folder: string): Receipt {
  const stem = join(folder, '.tripo', slot);
  return { taskFile: `${stem}.task`, modelFile: `${stem}.glb` };
}

/** Undefined if nothing was ordered, and '' if an order was never answered. */
export function readTask({ taskFile }: Receipt): string | undefined {
  return existsSync(taskFile) ? readFileSync(taskFile, 'utf8').trim() : undefined;
}

/** Fails, before anything is paid, where the id couldn't be recorded or another run has ordered the same. */
export function openReceipt({ taskFile }: Receipt): void {
  mkdirSync(dirname(taskFile), { recursive: true });
  writeFileSync(taskFile, '', { flag: 'wx' });
}

export function recordTask({ taskFile, modelFile }: Receipt, id: string): void {
  rmSync(modelFile, { force: true });
  writeFileSync(taskFile, `${id}\n`);
}

export function keepModel({ modelFile }: Receipt, glb: Uint8Array): void {
  writeFileSync(`${modelFile}.new`, glb);
  renameSync(`${modelFile}.new`, modelFile);
}

export function forgetTask({ taskFile }: Receipt): void {
  rmSync(taskFile, { force: true });
}
