import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { findJsc } from '../../tools/engines/jsc';

test('Node, Chromium and JavaScriptCore play the same games to the same hashes', async ({ page }, info) => {
  const lib = { entry: 'tools/engines/games.ts', formats: ['iife'], name: 'games' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const script = (print) => `${output[0].code};${print}(JSON.stringify(games.playGames()))`;
  const inShell = async (shell, print) => {
    const path = info.outputPath(`${print}.cjs`);
    await writeFile(path, script(print));
    return (await promisify(execFile)(shell, [path])).stdout;
  };

  const [node, chromium, jsc] = (
    await Promise.all([
      inShell(process.execPath, 'console.log'),
      page.evaluate(script('')),
      inShell(findJsc(), 'print'),
    ])
  ).map((text) => JSON.parse(text));

  expect(node.map((hashes) => new Set(hashes).size > 3)).toEqual(Array(10).fill(true));
  expect(chromium).toEqual(node);
  expect(jsc).toEqual(node);
});
