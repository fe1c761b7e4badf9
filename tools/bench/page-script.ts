import { fileURLToPath } from 'node:url';
import { bundle } from '../browser/bundle';

/** A module of the `page` folder, to hand to a page. */
export function pageScript(name: string): Promise<string> {
  return bundle(fileURLToPath(new URL(`page/${name}.ts`, import.meta.url)), name);
}
