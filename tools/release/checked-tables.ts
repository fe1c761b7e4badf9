import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';

/** Checks the towers' tables as the site is built, so that no player has to fetch their schema. */
export function checkTables(): Plugin {
  return {
    name: 'beaconhold:checked-tables',
    apply: 'build',
    load: {
      filter: { id: /\/content\/siege\/tower-tables\.ts$/ },
      async handler(id) {
        const tables: object = await tsImport(pathToFileURL(id).href, import.meta.url);
        return Object.entries(tables)
          .map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`)
          .join('\n');
      },
    },
  };
}
