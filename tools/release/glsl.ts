import type { Plugin } from 'vite';
import { withoutDeadBranches } from './dead-branches';
import { UNCALLED, withoutUncalled } from './uncalled';

/** A template literal that is marked as a shader, in three's sources or the game's. */
const SHADER = /(\/\* glsl \*\/\s*`)([^`]*)`/g;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** Takes out the spaces that part no two words, and no two operators. */
const squeeze = (code: string): string =>
  code.replace(/(?<=[;,(){}[\]]) | (?=[;,(){}[\]])|(?<=[\w.]) (?=[^\w.])|(?<=[^\w.]) (?=[\w.])/g, '');

/** The same tokens, without comments and spacing. A directive, or a line with a `${}` in it, keeps a line to itself. */
export function minifyGlsl(source: string): string {
  const lines = source
    .replace(COMMENT, ' ')
    .split('\n')
    .map((line) => line.trim());
  const spaced = lines.map((line) => (/^#|\$\{/.test(line) ? `\n${line}\n` : `${line} `)).join('');
  const kept = spaced
    .split('\n')
    .map((line) => (/^#|\$\{/.test(line) ? line : squeeze(line.replace(/\s+/g, ' ').trim())));
  // Shaders are joined end to end, so a line break at either end stays.
  return [...(lines[0] ? [] : ['']), ...kept.filter(Boolean), ...(lines.at(-1) ? [] : [''])].join('\n');
}

/** A `${}` that goes on over a line, or holds a literal of its own, is script that would be taken for GLSL. */
const isPlain = (source: string): boolean => !/\$\{[^}\n]*(\n|$)|\\/.test(source);

/** three's sources have their shaders in full, comments and all, in files named `*.glsl.js`. */
export function minifyShaders(): Plugin {
  const minified = new Set<string>();
  return {
    name: 'beaconhold:glsl',
    apply: 'build',
    // The TypeScript compiler drops the marks.
    enforce: 'pre',
    transform: {
      filter: { code: '/* glsl */' },
      handler(code, id) {
        const short = code.replace(SHADER, (all, mark, source) =>
          isPlain(source) ? `${mark}${minifyGlsl(withoutUncalled(withoutDeadBranches(source)))}\`` : all,
        );
        if (short !== code) minified.add(id);
        return { code: short, map: null };
      },
    },
    buildEnd(failure) {
      if (failure) return;
      const isShader = (id: string): boolean =>
        id.endsWith('.glsl.js') && !!this.getModuleInfo(id)?.code?.includes('`');
      const shaders = [...this.getModuleIds()].filter(isShader);
      const missed = shaders.length === 0 ? 'any of three’s shaders' : shaders.find((id) => !minified.has(id));
      if (missed) this.error(`Could not minify ${missed}. Has three changed?`);
    },
    generateBundle(_, bundle) {
      const code = Object.values(bundle)
        .map((file) => (file.type === 'chunk' ? file.code : ''))
        .join();
      const called = UNCALLED.find((name) => new RegExp(`\\b${name} ?\\(`).test(code));
      if (called) this.error(`A shader still uses ${called}. Take it off the list in uncalled.ts.`);
    },
  };
}
