import { readdirSync, readFileSync } from 'node:fs';
import { ShaderChunk } from 'three/src/renderers/shaders/ShaderChunk.js';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { OWN } from '../../tools/release/fonts';
import { minifyGlsl, minifyShaders } from '../../tools/release/glsl';
import { leanThree } from '../../tools/release/lean-three';
import { thriftyThree } from '../../tools/release/thrifty-three';

const uncommented = (source) => source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ');

/** A directive counts as one token, as its line and its spaces matter. */
const tokensOf = (source) =>
  uncommented(source)
    .match(/(?<=^\s*)#.*|[\w.]+|\+\+|--|&&|\|\||<<|>>|[-+*/<>=!&|^%]=|\S/gm)
    ?.map((token) => token.trim());

test('minifying keeps every token of each of three’s shaders', () => {
  expect(Object.keys(ShaderChunk).length).toBeGreaterThan(100);
  for (const [name, source] of Object.entries(ShaderChunk))
    expect(tokensOf(minifyGlsl(source)), name).toEqual(tokensOf(source));
});

test('minifying keeps operators apart, and a directive on its own line', () => {
  expect(minifyGlsl('float a = b - -c; // why\n  #define TWO ( 2 )\n  a += TWO;\n')).toBe(
    'float a=b- -c;\n#define TWO ( 2 )\na+=TWO;\n',
  );
});

test.each([
  [leanThree, /WebXR wasn't left out/],
  [thriftyThree, /three's weren't found: WebGLUniforms, /],
  [minifyShaders, /Could not minify/],
])('a build fails when %o finds nothing to patch', async (plugin, message) => {
  const lib = { entry: 'src/content/time.ts', formats: ['es'] };
  await expect(
    build({ configFile: false, logLevel: 'silent', plugins: [plugin()], build: { lib, write: false } }),
  ).rejects.toThrow(message);
});

test('no screen’s own text needs a whole Latin font', () => {
  const files = readdirSync('src/ui', { recursive: true }).filter((name) => /\.(tsx?|css)$/.test(name));
  const text = files.map((name) => readFileSync(`src/ui/${name}`, 'utf8')).join('');
  const latin = new Set(text.match(/[\u00a0-\u00ffıŒœ\u2000-\u206f€™↑↓−∕]/g));
  expect(latin).toContain('’');
  expect([...latin].filter((sign) => !OWN.includes(sign.charCodeAt(0)))).toEqual([]);
});
