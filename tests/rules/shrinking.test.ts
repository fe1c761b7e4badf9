import { readdirSync, readFileSync } from 'node:fs';
import { ShaderChunk } from 'three/src/renderers/shaders/ShaderChunk.js';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ABSENT_KINDS, answered } from '../../tools/release/absent-kinds';
import { withoutDeadBranches } from '../../tools/release/dead-branches';
import { OWN } from '../../tools/release/fonts';
import { minifyGlsl, minifyShaders } from '../../tools/release/glsl';
import { leanThree } from '../../tools/release/lean-three';
import { unwarned } from '../../tools/release/quiet-three';
import { UNCALLED, withoutUncalled } from '../../tools/release/uncalled';
import { liveNames, readScript, withoutUnused } from '../../tools/release/unused-methods';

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

test('a dead branch is emptied to its own end, and one with an alternative is left', () => {
  const lines = (text) => text.replaceAll(' / ', '\n');
  const dead = '#ifdef USE_SHEEN / a / #ifdef USE_MAP / b / #else / c / #endif / d / #else / e / #endif';
  expect(withoutDeadBranches(lines(dead))).toBe(lines('#ifdef USE_SHEEN / #else / e / #endif'));
  for (const live of [
    '#if NUM_SPOT_LIGHTS > 0 || A',
    '#ifndef USE_SHEEN',
    '#if ! defined( USE_SHEEN )',
    '#if NUM_SPOT_LIGHTS == 0',
  ])
    expect(withoutDeadBranches(lines(`${live} / a / #endif`))).toBe(lines(`${live} / a / #endif`));
});

test('each of three’s shaders keeps as many ends of branches as starts', () => {
  for (const [name, source] of Object.entries(ShaderChunk)) {
    const rest = withoutDeadBranches(source);
    expect(rest.match(/^\s*#if/gm)?.length, name).toBe(rest.match(/^\s*#endif/gm)?.length);
  }
});

test('the listed functions leave three’s shaders whole, and no other goes with them', () => {
  const all = Object.values(ShaderChunk);
  const defined = (sources) =>
    [...sources.join('\n').matchAll(/^\s*\w+ (\w+)\(.*\{/gm)].map(([, name]) => name).filter((name) => name !== 'if');
  expect(defined(all)).toEqual(expect.arrayContaining(UNCALLED));
  expect(defined(all.map(withoutUncalled))).toEqual(defined(all).filter((name) => !UNCALLED.includes(name)));
  const unclosed = (source) => source.split(/\{|#if/).length - source.split(/\}|#endif/).length;
  for (const source of all) expect(unclosed(withoutUncalled(source))).toEqual(unclosed(source));
});

test('a method is kept if any script can reach it, and goes if only unused ones do', () => {
  const library = `return new class {
    constructor() { this.made = function () {}; this.idle = function () {}; }
    called() { this.through(); } through() {} taken() {} quoted() {} toString() {}
    unused() { this.behind(); } behind() { this.unused(); }
  }`;
  const user = `it.called(); it.made(); const { taken } = it; it['quoted']();`;
  const wrapped = `(() => { ${library} })()`;
  const it = new Function(`return ${withoutUnused(wrapped, liveNames([wrapped, user].map(readScript)))}`)();
  expect([...Object.keys(it), ...Object.getOwnPropertyNames(Object.getPrototypeOf(it))]).toEqual([
    ...['made', 'constructor', 'called', 'through', 'taken', 'quoted', 'toString'],
  ]);
});

test('the renderer is told only of kinds that the game never imports', () => {
  expect(answered('a.b.isSprite || a.isMesh || a[0].b.isSprite || a.isLineLoop; this.isSprite = true')).toBe(
    'undefined || a.isMesh || a[0].b.isSprite || a.isLineLoop; this.isSprite = true',
  );
  const files = readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const imports = files.map((name) => /import \{([^}]*)\} from 'three'/.exec(readFileSync(`src/${name}`, 'utf8'))?.[1]);
  const names = new Set(imports.join().match(/\w+/g));
  expect(names).toContain('InstancedMesh');
  expect(ABSENT_KINDS.filter((kind) => names.has(kind))).toEqual([]);
});

test('the game asks for nothing else that three is built without', () => {
  const asking = /\b(samples|depthTexture):|samplerCube/;
  const files = ['src/view', 'src/content'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  expect(files).toContain('src/view/draw/shadows.ts');
  expect(files.filter((file) => file.endsWith('.ts') && asking.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  [leanThree, /WebXRManager.*wasn't left out/],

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

test('a warning is silenced, and an error and what follows are not', () => {
  const said = [];
  const source = `
    console.warn('advice');
    console.error('fault');
    return 'done';`;
  const result = new Function('console', unwarned(source))({
    warn: (text) => said.push(text),
    error: (text) => said.push(text),
  });
  expect([said, result]).toEqual([['fault'], 'done']);
});
