import { closeSync, openSync, readSync } from 'node:fs';
import { CUSTOM_LIMITS, type CustomStage } from '../../src/content/custom-stage';
import { StageError } from '../../src/storage/stage-error';
import { readStageFile } from '../../src/storage/stage-text';
import { explain } from '../../src/ui/construction/text/explain';
import { word } from '../../src/ui/construction/text/word';
import { typedPath } from '../models/import/command-line';

/** A file's first bytes, and no more however long it is. */
function readHead(path: string, most: number): Uint8Array {
  const head = new Uint8Array(most);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < most; length += read) read = readSync(file, head.subarray(length));
    return head.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** Every stage in a file. An error names the file, and the line and column where there is one. */
export function stagesIn(path: string): CustomStage[] {
  try {
    return readStageFile(readHead(typedPath(path), CUSTOM_LIMITS.file + 1), word('untitled'));
  } catch (error) {
    throw new Error(`${path}: ${error instanceof StageError ? explain(error) : (error as Error).message}`);
  }
}
