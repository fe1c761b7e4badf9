import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';

/** Runs these files as the site is built, and ships what they export without what it was made from. */
export function precompute(): Plugin {
  return {
    name: 'beaconhold:precomputed',
    apply: 'build',
    load: {
      filter: { id: /\/src\/(content\/siege\/tower-tables|app\/model-facts)\.ts$/ },
      async handler(id) {
        const tables: object = await tsImport(pathToFileURL(id).href, import.meta.url);
        return Object.entries(tables)
          .map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`)
          .join('\n');
      },
    },
  };
}
