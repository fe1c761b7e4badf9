import { existsSync } from 'node:fs';
import type { SlotName } from '../../../src/content/slots';
import type { Front } from '../import/front';
import { describeImport, importModel } from '../import/import-model';
import type { Account } from './account';
import { awaitTask, costNothing, createTask } from './api';
import { download } from './download';
import { forgetTask, keepModel, openReceipt, type Receipt, receiptFor, recordTask } from './receipt';
import type { Wait } from './retry';

const LICENCE = "Generated with Tripo, under the terms of the account's plan";

export interface Run {
  account: Account;
  folder: string;
  front?: Front;
  wait: Wait;
}

export const unanswered = (slot: SlotName): string =>
  `the order may have been billed: look in your Tripo account, then put its task id in .tripo/${slot}.task ` +
  `or pay anew with "${slot} --again"`;

/** Pays for a task, and records it. With `again` it replaces a recorded one, which a refusal leaves as it was. */
export async function order(slot: SlotName, again: boolean, { account, folder, wait }: Run): Promise<string> {
  const receipt = receiptFor(slot, folder);
  const takeBack = openReceipt(receipt, again);
  const id = await createTask(account, slot, wait).catch((error: Error) => {
    if (!costNothing(error)) throw new Error(`${error.message}, and ${unanswered(slot)}`);
    takeBack();
    throw error;
  });
  recordTask(receipt, id);
  return id;
}

/** Waits for a task that is paid for, and imports its model. Gives the line to print. */
export async function collect(slot: SlotName, id: string, run: Run): Promise<string> {
  const { folder, front } = run;
  const receipt = receiptFor(slot, folder);
  if (!existsSync(receipt.modelFile)) await fetchModel(id, receipt, run);
  const options = { folder, front, source: { kind: 'tripo', name: id }, licence: LICENCE } as const;
  const imported = await importModel(slot, receipt.modelFile, options).catch(({ message }: Error) => {
    throw new Error(`can't use ${receipt.modelFile}: ${message} (a rerun tries it again for nothing, without --again)`);
  });
  return describeImport(slot, imported);
}

async function fetchModel(id: string, receipt: Receipt, { account, wait }: Run): Promise<void> {
  let ending: string;
  try {
    const { status, output } = await awaitTask(account, id, wait);
    if (status === 'success') return keepModel(receipt, await download(output?.model_url ?? '', account.base, wait));
    ending = status;
  } catch (error) {
    throw new Error(`task ${id}: ${(error as Error).message} (a rerun resumes it for nothing, without --again)`);
  }
  forgetTask(receipt);
  throw new Error(`task ${id} ended as "${ending}" (a rerun orders a new one)`);
}
