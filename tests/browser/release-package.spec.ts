import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, run } from './release-fixtures';

/** As in a user's shell: without the settings that `npm test`, or a git hook round it, hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_prefix|loglevel)|GIT_(DIR|INDEX_FILE))$/.test(name),
  ),
);

async function succeed(command, args, cwd) {
  const { status, stdout, stderr } = await run(command, args, { cwd, env });
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

const test = base.extend({
  // Installs a package in an empty project, starts its command, and gives the address that it prints.
  install: async ({ temp }, use) => {
    let server = null;
    await use(async (source) => {
      const project = join(temp, 'project');
      await mkdir(project);
      await writeFile(join(project, 'package.json'), '{}');
      await succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], project);
      server = spawn(join(project, 'node_modules/.bin/beaconhold'), ['--port', '0'], {
        cwd: temp,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const [printed] = await once(server.stdout, 'data');
      return String(printed).match(/http:\S+/)[0];
    });
    server?.kill();
  },
});

/** The other tests play dist, so the same bytes are the same game. */
async function expectDistAt(url) {
  const files = (await readdir('dist', { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(19);
  for (const { parentPath, name } of files) {
    const path = join(parentPath, name);
    const served = await (await fetch(url + relative('dist', path))).arrayBuffer();
    expect(Buffer.from(served).equals(await readFile(path)), path).toBe(true);
  }
}

test('installed from npm pack, the command serves a game that passes verify', async ({ temp, install, verify }) => {
  // With no scripts, this packs the dist that the other tests are serving, and never builds it again.
  const tarball = await succeed('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', temp]);
  const url = await install(join(temp, tarball));
  await expectDistAt(url);
  expect(await verify(url)).toMatchObject({ status: 0, stderr: '' });
});

test('installed from git, it builds and serves the same game, byte for byte', async ({ temp, install }) => {
  // The working tree as it stands, committed or not, goes into a repository of its own.
  const repository = join(temp, 'beaconhold.git');
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) =>
    succeed('git', [...settings.flatMap((one) => ['-c', one]), '--git-dir', repository, '--work-tree', '.', ...args]);
  await succeed('git', ['init', '--bare', repository]);
  await git('add', '--all');
  await git('commit', '--no-verify', '--message', 'Snapshot');

  await expectDistAt(await install(`git+${pathToFileURL(repository)}`));
});
