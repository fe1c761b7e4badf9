import { relative } from 'node:path';
import { normalizePath, type Plugin, type ResolvedConfig } from 'vite';

const QUERY = '?script-url';

/** `import url from './file?script-url'` builds that module as a script of its own, for `importScript` to fetch. */
export function scriptUrls(): Plugin {
  let config: ResolvedConfig;
  const importers = new Map<string, string>();
  return {
    name: 'beaconhold:script-urls',
    enforce: 'pre',
    configResolved(resolved) {
      config = resolved;
    },
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY) || !importer) return;
      const file = await this.resolve(source.slice(0, -QUERY.length), importer);
      if (file) importers.set(file.id, importer);
      return file && file.id + QUERY;
    },
    load(request) {
      if (!request.endsWith(QUERY)) return;
      const id = request.slice(0, -QUERY.length);
      if (config.command === 'serve')
        return `export default ${JSON.stringify(config.base + normalizePath(relative(config.root, id)))}`;
      const implicitlyLoadedAfterOneOf = [importers.get(id) ?? request];
      const chunk = this.emitFile({ type: 'chunk', id, implicitlyLoadedAfterOneOf, preserveSignature: 'strict' });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const withPage = chunks
        .filter(({ isEntry }) => isEntry)
        .flatMap(({ fileName, imports }) => [fileName, ...imports]);
      for (const { facadeModuleId, fileName, imports } of chunks) {
        const late = imports.find((name) => !withPage.includes(name));
        if (late && importers.has(facadeModuleId ?? ''))
          this.error(`${fileName} imports ${late}, which a browser would not ask for again once it has failed`);
      }
    },
  };
}
