import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { playOut } from '../../../src/bots';
import { seconds } from '../../../src/content/time';
import { createGame } from '../../../src/sim/arcade/create';
import { DEFAULT_SETUP } from '../../../src/sim/setup';
import { writeCustomStage } from '../../../src/sim/stages/notation';
import { summarise } from '../../../src/sim/summary';
import { EMPTY, MILLRACE } from './stages';

const folder = mkdtempSync(join(tmpdir(), 'stages-'));
afterAll(() => rmSync(folder, { recursive: true }));

function sim(name, text, ...args) {
  const path = join(folder, name);
  writeFileSync(path, text);
  const line = ['--import', 'tsx', 'tools/sim/main.ts', ...args, '--file', path];
  return new Promise((resolve) => {
    execFile(process.execPath, line, { cwd: new URL('../../..', import.meta.url) }, (error, stdout, stderr) =>
      resolve([error?.code ?? 0, stdout, stderr.replace(path, name)]),
    );
  });
}

describe.concurrent('--file', { timeout: 60_000 }, () => {
  const stages = [{ ...MILLRACE, name: '水車', biome: 'snow' }, EMPTY];
  const text = `${stages.map(writeCustomStage).join('\n\n')}\n`;

  test('map prints a file as Notepad saves it in clean notation', async () => {
    const saved = `\uFEFFTwo of mine\r\n\r\n${text.replaceAll('\n', ' \r\n')}`;
    expect(await sim('notepad.txt', saved, 'map')).toEqual([0, text, '']);
  });

  test('play prints a summary for each stage', async () => {
    const games = stages.map((custom) => playOut(createGame({ ...DEFAULT_SETUP, custom }), 'skilled', seconds(15)));
    const lines = games.map((game) => `${JSON.stringify(summarise(game))}\n`).join('');
    expect(await sim('two.txt', text, 'play', '--max-seconds', '15')).toEqual([0, lines, '']);
  });

  test('a wrong letter is one line with its place', async () => {
    expect(await sim('bad.txt', writeCustomStage(EMPTY).replace('...', '..?'), 'map')).toEqual([
      2,
      '',
      'sim: bad.txt: Line 3, column 3: “?” is no terrain. The letters are: . B S W F I D E\n',
    ]);
  });
});
