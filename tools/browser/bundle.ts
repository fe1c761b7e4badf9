import { build, type Rollup } from 'vite';

/** A module and its imports as one script, which leaves the module's exports in a global of this name. */
export async function bundle(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as [Rollup.RollupOutput];
  return output[0].code;
}
