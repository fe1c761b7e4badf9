import { fileURLToPath } from 'node:url';
import { build, type Rollup } from 'vite';

/** A module of the `page` folder and its imports, as one script to hand to a page. */
export async function pageScript(name: string): Promise<string> {
  const entry = fileURLToPath(new URL(`page/${name}.ts`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as [Rollup.RollupOutput];
  return output[0].code;
}
