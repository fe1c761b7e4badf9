import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playOut } from '../../src/bots';
import { playSiege } from '../../src/bots/siege';
import { CARD_IDS } from '../../src/content/siege/cards';
import { TOWERS } from '../../src/content/siege/towers';
import { stageFor } from '../../src/sim/arcade/campaigns';
import { createGame } from '../../src/sim/arcade/create';
import { createSiege } from '../../src/sim/siege/create';
import { bossOf } from '../../src/sim/siege/musters';
import { summariseSiege } from '../../src/sim/siege/summary';
import { hashGame } from '../../src/sim/summary';
import { isArmed } from '../../src/sim/weapons/state';
import { SETUP, ticks } from './arena';
import { setupOf } from './siege/yard';

// Bundled once, as loading its modules takes a second of each run. The tests of `--file` start it through tsx.
const outDir = mkdtempSync(join(tmpdir(), 'sim-'));
const SIM = [join(outDir, 'main.mjs')];
beforeAll(async () => {
  await build({
    ...{ configFile: false, publicDir: false, logLevel: 'error', ssr: { noExternal: true } },
    build: { ssr: 'tools/sim/main.ts', outDir, rollupOptions: { output: { entryFileNames: 'main.mjs' } } },
  });
}, 120_000);
afterAll(() => rmSync(outDir, { recursive: true }));

const ROOT = { cwd: new URL('../..', import.meta.url) };

function sim(line, options = ROOT) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...SIM, ...line.split(' ').filter(Boolean)], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function output(line) {
  const { status, stdout, stderr } = await sim(line);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

describe.concurrent('map', () => {
  test('prints a campaign stage with its wave, its own places and its rows', async () => {
    expect((await output('map')).split('\n')).toEqual([
      'stage 1',
      expect.stringMatching(/^wave \d+ [a-z]+(, \d+ [a-z]+)*$/),
      expect.stringMatching(/^gates( \d+,\d+){3}$/),
      expect.stringMatching(/^starts( \d+,\d+){2}$/),
      ...stageFor(SETUP).rows,
      '',
    ]);
  });

  test('prints Endless stages in a row, the same that the game plays', async () => {
    const printed = (await output('map --mode Endless --seed 灯台 --biome snow --stage 4 --count 3'))
      .trim()
      .split('\n\n');
    expect(printed.map((stage) => stage.split('\n'))).toEqual(
      [4, 5, 6].map((stage) => [
        `stage ${stage}`,
        expect.stringMatching(/^wave /),
        ...stageFor({ mode: 'endless', seed: '灯台', biome: 'snow', stage }).rows,
      ]),
    );
  });

  test('names the biome in full notation, so that a stage is read back whole', async () => {
    const [name, ...rest] = (await output('map --stage 16')).split('\n');
    expect((await output('map --stage 16 --notation full')).split('\n')).toEqual([name, 'biome snow', ...rest]);
  });

  test('ends quietly when its reader stops early, as `head` does', async () => {
    const child = spawn(process.execPath, [...SIM, 'map', '--count', '2000'], ROOT);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

describe.concurrent('play', () => {
  test('prints the summary of the skilled bot’s game, with the hash that another process reaches', async () => {
    const game = playOut(createGame(SETUP), 'skilled', ticks(900));
    const [{ x, y, facing }] = game.players;
    expect(JSON.parse(await output('play --seed test'))).toEqual({
      phase: 'won',
      stage: 1,
      tick: game.tick,
      score: game.score,
      lives: game.lives,
      enemiesLeft: 0,
      lamps: game.beacon.lamps,
      players: [{ x, y, facing }],
      hash: hashGame(game),
    });
  });

  test('--arsenal on plays Endless with crates', async () => {
    const game = playOut(createGame({ ...SETUP, mode: 'endless', arsenal: true }), 'skilled', ticks(20));
    const { hash } = JSON.parse(await output('play --mode endless --seed test --arsenal on --max-seconds 20'));
    expect([hash, isArmed(game)]).toEqual([hashGame(game), true]);
  });

  test('a loss is not an error', async () => {
    expect(JSON.parse(await output('play --bot idle --stage 35'))).toMatchObject({ phase: 'lost', stage: 35 });
  });

  test('stops at --max-seconds', async () => {
    expect(JSON.parse(await output('play --mode endless --players 2 --bot idle --max-seconds 2'))).toMatchObject({
      phase: 'opening',
      tick: 240,
      players: [9, 17].map((x) => ({ x, y: 25, facing: 'north' })),
    });
  });
});

describe.concurrent('Siege', () => {
  const json = async (line) => JSON.parse(await output(line));

  test('tower prints the definition, with each card given', async () => {
    expect(
      await json('tower tesla --level 100 --card superconductor --card chain-lightning --card superconductor'),
    ).toEqual({
      id: 'tesla',
      level: 100,
      element: 'electricity',
      attack: 'arc',
      ...TOWERS.tesla.level100,
      targets: 4,
      splitEfficiency: 0.5,
    });
  });

  test('bosses prints the last written boss wave, and those after it', async () => {
    const { lastAuthored, next } = await json('bosses --mode siege --stage sirocco --tier endless --seed x --count 4');
    expect([lastAuthored, next.map(({ wave }) => wave)]).toEqual([40, [65, 82, 96, 108]]);
    expect(next.map(({ boss }) => boss)).toEqual(
      next.map(({ wave }) => bossOf({ stageId: 'sirocco', setup: { seed: 'x' } }, wave)),
    );
  });

  test('--weapon gives each seat its own', async () => {
    const setup = setupOf({ players: 2, weapons: ['formatter_9000', 'debug_hammer'], unlocked: CARD_IDS });
    const line = 'play --mode siege --seed test --players 2 --weapon formatter_9000,debug_hammer --max-seconds 1';
    expect((await json(line)).hash).toBe(hashGame(playSiege(createSiege(setup), 'skilled', ticks(1))));
  });

  test('play has no locks, and reaches the hash that another process does', async () => {
    const setup = setupOf({ stage: 'sirocco', tier: 'endless', unlocked: CARD_IDS });
    const { hash, ...summary } = summariseSiege(playSiege(createSiege(setup), 'skilled', ticks(90)));
    expect(await json('play --mode Siege --stage sirocco --tier endless --seed test --max-seconds 90')).toEqual({
      ...summary,
      stage: 'sirocco',
      hash,
    });
  });
});

test.concurrent.each([
  ['tower catapult', 'no tower "catapult"'],
  ['tower tesla --card chain-lightning --card chain-lightning --card chain-lightning', '2 times at most'],
  ['play --mode siege --stage 3', 'allowed: meadow'],
  ['play --mode siege --weapon sling', '--weapon can\'t be "sling" (allowed: bit_pistol, '],
  ['play --arsenal on', '--arsenal needs --mode endless'],
  ['', 'no command given'],
  ['constructor', 'no command "constructor"'],
  ['map --stage 0', '--stage can\'t be "0" (allowed: 1–9999)'],
  ['map --bot idle', '--bot'],
  ['map --seed --count 2', '--seed'],
  ['play --bot clever', 'allowed: idle, skilled'],
  ['play endless', 'endless'],
])('"sim %s" is one line on standard error and exit status 2', async (line, named) => {
  const { status, stdout, stderr } = await sim(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^sim: .+\n$/);
  expect(stderr).toContain(named);
});

test.concurrent.each(['classic', 'siege'])(
  'a %s game is recorded and replayed, and a changed one is refused',
  async (mode) => {
    const path = join(mkdtempSync(join(tmpdir(), 'replay-')), 'game.json');
    const played = await output(`play --mode ${mode} --max-seconds 25 --record ${path}`);
    expect(await output(`replay ${path}`)).toBe(played);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"seed":"beacon"', '"seed":"bacon"'));
    expect(await sim(`replay ${path}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('After 0:00'),
    });
  },
);

test('a path is taken from where npm was run, and a recording never replaces its stage', async () => {
  const typed = { ...ROOT, env: { ...process.env, INIT_CWD: outDir } };
  const { stdout: stage } = await sim('map');
  writeFileSync(join(outDir, 'typed.txt'), stage);
  const played = await sim('play --file typed.txt --max-seconds 1 --record typed.json', typed);
  expect(played.status).toBe(0);
  expect(await sim(`replay ${join(outDir, 'typed.json')}`)).toEqual(played);
  expect(await sim('replay typed.json', typed)).toEqual(played);
  expect((await sim('play --file typed.txt --record ./typed.txt', typed)).stderr).toContain('would write over');
  expect(readFileSync(join(outDir, 'typed.txt'), 'utf8')).toBe(stage);
});

test('--help prints the usage', async () => {
  expect(await output('play --help')).toContain('replay PATH');
});
