import { readFileSync, statSync } from 'node:fs';

/** It looks at the size before it reads, and never waits on a pipe or a device. */
export function readSmallFile(path: string, mostMegabytes: number): Buffer {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error('there is no such file');
  if (!found.isFile()) throw new Error("it isn't a file");
  if (found.size === 0) throw new Error('it is empty');
  if (found.size > mostMegabytes * 1e6) throw new Error(`it is over ${mostMegabytes} MB`);
  return readFileSync(path);
}
