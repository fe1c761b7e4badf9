import { CUSTOM_LIMITS, type CustomStage } from '../content/custom-stage';
import { StageError } from './stage-error';
import { readStageFile } from './stage-text';

/** Every stage in a file that a player has brought. Rejects with a `StageError`. */
export async function stagesIn(file: Blob, untitled: string): Promise<CustomStage[]> {
  const buffer = await file
    .slice(0, CUSTOM_LIMITS.file + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new StageError('unreadable')));
  return readStageFile(new Uint8Array(buffer), untitled);
}

/** True also for a stage with a slip in it, and for a text that isn't UTF-8. */
export function mayHoldStage(file: Blob): Promise<boolean> {
  return stagesIn(file, '').then(
    () => true,
    ({ fault }: StageError) => !['empty', 'bigFile', 'unreadable', 'profile'].includes(fault),
  );
}
