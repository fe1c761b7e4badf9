import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const MAY_IMPORT = {
  content: [],
  sim: ['content'],
  bots: ['content', 'sim'],
  input: ['content', 'sim'],
  storage: ['content', 'sim'],
  assets: [],
  view: ['content', 'sim', 'assets'],
  audio: ['content', 'sim', 'assets'],
  ui: ['content', 'sim', 'assets'],
  app: ['content', 'sim', 'bots', 'input', 'storage', 'assets', 'view', 'audio', 'ui'],
};
const LAYERS = Object.keys(MAY_IMPORT);
const DETERMINISTIC = ['content', 'sim', 'bots'];

const UNSTEADY = [
  ...['random()', 'sin(n)', 'cos(n)', 'atan2(n, 1)', 'pow(n, 2)', 'exp(n)', 'hypot(n, 1)'].map(
    (call) => `Math.${call}`,
  ),
  'n ** 2',
  '{ let m = n; m **= 2; return m; }',
  '{ const { sin } = Math; return sin(n); }',
  "Math['sin'](n)",
  'Date.now() + n',
  'performance.now() + n',
  'document.title + n',
];
const STEADY = 'Math.imul(Math.floor(Math.sqrt(n * n)), 3)';

const importing = (path) => `export { thing } from '${path}';`;
const computing = (body) => `export const thing = (n: number) => ${body};`;

/** A little file for each case, by its folder and its text. */
const probes = [
  ...LAYERS.flatMap((layer) =>
    [...LAYERS.flatMap((other) => [`../${other}/thing`, `../${other}`]), 'three', 'preact'].map((path) => [
      `src/${layer}`,
      importing(path),
    ]),
  ),
  ...['app/thing', 'app', 'sim/thing'].map((path) => ['tools/sim', importing(`../../src/${path}`)]),
  ...[...DETERMINISTIC, 'view'].flatMap((layer) =>
    [...UNSTEADY, STEADY].map((body) => [`src/${layer}`, computing(body)]),
  ),
].map(([folder, text], index) => ({ folder, text, path: `${folder}/probe-${index}.ts` }));

let errors = [];

// The probes are linted in a temporary folder, under a copy of the project's configuration.
beforeAll(() => {
  const copy = mkdtempSync(join(tmpdir(), 'beaconhold-lint-'));
  try {
    for (const path of ['biome.json', '.gitignore', 'tools/lint'])
      cpSync(join(ROOT, path), join(copy, path), { recursive: true });
    for (const { path, text } of probes) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      writeFileSync(join(copy, path), text);
    }
    const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
    const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', '--max-diagnostics=none'], {
      cwd: copy,
      encoding: 'utf8',
    });
    errors = stdout.split('\n').filter((line) => /^::error title=(plugin|lint\/style\/noRestricted)/.test(line));
  } finally {
    rmSync(copy, { recursive: true });
  }
}, 120_000);

function refused(folder, text) {
  const index = probes.findIndex((probe) => probe.folder === folder && probe.text === text);
  expect(index).not.toBe(-1);
  return errors.some((line) => line.includes(`probe-${index}.ts`));
}

describe('imports', () => {
  test.each(Object.entries(MAY_IMPORT))('%s may import only %j, by file or by folder', (layer, allowed) => {
    const others = LAYERS.filter((other) => other !== layer);
    for (const file of ['/thing', '']) {
      expect(others.filter((other) => !refused(`src/${layer}`, importing(`../${other}${file}`)))).toEqual(allowed);
    }
  });

  test.each(['three', 'preact'])('%s is kept to the layers that show the game', (library) => {
    expect(LAYERS.filter((layer) => !refused(`src/${layer}`, importing(library)))).toEqual([
      'view',
      'audio',
      'ui',
      'app',
    ]);
  });

  test('tools may import anything but app', () => {
    const paths = ['app/thing', 'app', 'sim/thing'];
    expect(paths.map((path) => refused('tools/sim', importing(`../../src/${path}`)))).toEqual([true, true, false]);
  });
});

describe('what engines disagree on', () => {
  test.each(UNSTEADY)('%s is refused in content, sim and bots, and allowed in the view', (body) => {
    expect([...DETERMINISTIC, 'view'].filter((layer) => refused(`src/${layer}`, computing(body)))).toEqual(
      DETERMINISTIC,
    );
  });

  test('arithmetic, sqrt and imul are allowed', () => {
    expect(DETERMINISTIC.filter((layer) => refused(`src/${layer}`, computing(STEADY)))).toEqual([]);
  });
});
