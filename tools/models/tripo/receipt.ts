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

/**
 * Notes an order before it is sent, and gives the function that takes the note back. It fails, before anything is paid,
 * where the id couldn't be recorded or another run has ordered the same. An earlier model stays, under its task's id.
 */
export function openReceipt(receipt: Receipt, again: boolean): () => void {
  const { taskFile, modelFile } = receipt;
  const earlier = again ? readTask(receipt) : undefined;
  mkdirSync(dirname(taskFile), { recursive: true });
  writeFileSync(taskFile, '', { flag: earlier === undefined ? 'wx' : 'w' });
  const aside = existsSync(modelFile) && modelFile.replace(/glb$/, `${encodeURIComponent(earlier || Date.now())}.glb`);
  if (aside) renameSync(modelFile, aside);
  return () => {
    if (aside) renameSync(aside, modelFile);
    if (earlier === undefined) forgetTask(receipt);
    else recordTask(receipt, earlier);
  };
}

export function recordTask({ taskFile }: Receipt, id: string): void {
  writeFileSync(taskFile, `${id}\n`);
}

export function keepModel({ modelFile }: Receipt, glb: Uint8Array): void {
  writeFileSync(`${modelFile}.new`, glb);
  renameSync(`${modelFile}.new`, modelFile);
}

export function forgetTask({ taskFile }: Receipt): void {
  rmSync(taskFile, { force: true });
}
