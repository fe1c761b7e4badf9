import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** All of Fontsource's Latin that the game's own text uses. */
export const OWN = [...span(0x20, 0x7e), ...[...'\u00a0°²·×–—‘’“”…↑↓−'].map((sign) => sign.charCodeAt(0))];

/** The display face is set in capitals. */
const IN_CAPITALS = /big-shoulders-stencil/;
const LOWER_CASE = span(0x61, 0x7a);

/** Those that a browser applies unasked, and the styles' tabular figures. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'tnum'];

const hex = (code: number): string => code.toString(16);

function readRanges(ranges: string): number[] {
  return ranges.split(',').flatMap((range) => {
    const [first = '', last = first] = range.slice('U+'.length).split('-');
    return span(Number.parseInt(first, 16), Number.parseInt(last, 16));
  });
}

function writeRanges(codes: readonly number[]): string {
  const lasts = codes.filter((code) => !codes.includes(code + 1));
  const firsts = codes.filter((code) => !codes.includes(code - 1));
  return firsts.map((first, index) => `U+${hex(first)}-${hex(lasts[index] ?? first)}`).join(',');
}

/** Parts each Fontsource face in two: a subset for the game's own text, and the whole file for any other letter. */
export function subsetFonts(): Plugin {
  return {
    name: 'beaconhold:fonts',
    apply: 'build',
    load: {
      filter: { id: /@fontsource\/[\w-]+\/latin-\d+\.css$/ },
      async handler(id) {
        const css = await readFile(id, 'utf8');
        const file = /url\((\S+\.woff2)\)/.exec(css)?.[1] ?? this.error('it names no WOFF2 file');
        const { latin } = JSON.parse(await readFile(join(dirname(id), 'unicode.json'), 'utf8'));
        const spare = IN_CAPITALS.test(id) ? LOWER_CASE : [];
        const kept = OWN.filter((code) => !spare.includes(code));
        const source = await subsetFont(await readFile(join(dirname(id), file)), String.fromCodePoint(...kept), {
          keepFeatures: FEATURES,
          noHinting: true,
        });
        const subset = this.emitFile({ type: 'asset', name: basename(file).replace('latin', 'subset'), source });
        const face = (url: string, codes: readonly number[]): string =>
          css.replace(/src:.*;/, () => `src: url(${url}) format('woff2'); unicode-range: ${writeRanges(codes)};`);
        const others = readRanges(latin).filter((code) => code > 0xa0 && !OWN.includes(code));
        return face(file, [...spare, ...others]) + face(`__VITE_ASSET__${subset}__`, kept);
      },
    },
  };
}
