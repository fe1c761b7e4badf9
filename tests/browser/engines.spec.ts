import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { bundle } from '../../tools/browser/bundle';
import { findJsc } from '../../tools/engines/jsc';

test('Node, Chromium and JavaScriptCore play the same games to the same hashes', async ({ page }, info) => {
  const code = await bundle('tools/engines/games.ts', 'games');
  const script = (print) => `${code};${print}(JSON.stringify(games.playGames()))`;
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
