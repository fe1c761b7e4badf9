import type { ModelRecord, SlotName } from '../../../src/content/slots';
import { saveModel } from '../store';
import { assemble } from './assemble';
import { bake } from './bake';
import { type Fit, fitToSlot } from './fit';
import type { Front } from './front';
import { simplifyMaterials } from './materials';
import { readGlb } from './read-glb';

export interface ImportOptions {
  source: ModelRecord['source'];
  folder: string;
  /** Where the model faces in the file. */
  front?: Front;
  /** Without it, the file's copyright notice is recorded. */
  licence?: string;
}

export interface Imported extends Fit {
  record: ModelRecord;
}

/** Makes a GLB file the slot's model. One that is refused changes nothing. */
export async function importModel(slot: SlotName, path: string, options: ImportOptions): Promise<Imported> {
  const { model, copyright } = await readGlb(path);
  await simplifyMaterials(model);
  const parts = bake(model, slot);
  const fitted = fitToSlot(parts, slot, options.front);
  const provenance = {
    ...(fitted.muzzle && { muzzle: fitted.muzzle }),
    source: options.source,
    licence: options.licence?.trim() || copyright?.trim() || 'unstated',
  };
  return { ...fitted, record: await saveModel(slot, await assemble(parts, slot), provenance, options.folder) };
}

export function describeImport(slot: SlotName, { record, front, muzzle, barrelFound }: Imported): string {
  return [
    `${slot}: ${record.triangles} triangles`,
    `${Math.ceil(record.bytes / 1000)} kB`,
    `front was ${front}`,
    ...(muzzle
      ? [`muzzle ${barrelFound ? 'at' : 'guessed at'} height ${muzzle.height} and reach ${muzzle.reach}`]
      : []),
    `licence ${JSON.stringify(record.licence)}`,
  ].join(', ');
}
