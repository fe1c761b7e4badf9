import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveBadly } from '../../tools/browser/bad-host';
import { test as base } from './fixtures';

export { expect } from './fixtures';

// The tests use the manual's own headers and snippet, so that it can't drift from what works.
const manual = await readFile('docs/publishing.md', 'utf8');
export const documentedHeader = (name) => ({ [name]: manual.match(new RegExp(`^${name}: (.+)$`, 'm'))[1] });
export const SNIPPET = manual.match(/<iframe.+<\/iframe>/s)[0];
export const FOLDER = SNIPPET.match(/src="\/(.+?)"/)[1];

export const edit = async (file, change) => writeFile(file, change(await readFile(file, 'utf8')));

// Playwright sets this for its workers. Beside a user's NO_COLOR, it makes Node warn on each command's standard error.
delete process.env.FORCE_COLOR;

export function run(command, args, options = {}) {
  return new Promise((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  temp: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'beaconhold-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  // A copy of dist that a test may spoil.
  published: async ({ temp }, use) => {
    await cp('dist', join(temp, FOLDER), { recursive: true });
    await use(join(temp, FOLDER));
  },

  sentHeaders: documentedHeader('Content-Security-Policy'),
  host: async ({ temp, published: _, sentHeaders }, use) => {
    const host = await serveBadly(temp, sentHeaders);
    await use(host);
    await host.close();
  },

  verify: ({ temp }, use) =>
    use((...args) =>
      run(process.execPath, ['--import=tsx', 'tools/verify/main.ts', '--screenshot', join(temp, 'seen.png'), ...args]),
    ),
});
