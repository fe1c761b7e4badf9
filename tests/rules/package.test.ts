import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addressesOf } from '../../bin/addresses.js';
import { readOptions } from '../../bin/options.js';
import { SOURCES, sourceVersion } from '../../tools/release/version';

function copyOf(paths) {
  const folder = mkdtempSync(join(tmpdir(), 'beaconhold-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of paths) cpSync(path, join(folder, path), { recursive: true });
  return folder;
}

/** The command, beside a dist of one page. */
function install({ built = true } = {}) {
  const folder = copyOf(['bin', 'package.json']);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'dist'));
  if (built) writeFileSync(join(folder, 'dist/index.html'), 'The game');
  return join(folder, 'bin/beaconhold.js');
}

async function start(command) {
  const server = spawn(process.execPath, [command, '--port', '0']);
  onTestFinished(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  return new URL(String(printed).match(/http:\S+/)[0]);
}

const run = (...args) =>
  new Promise((done) => {
    execFile(process.execPath, args, (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }));
  });
const refusal = (line) => ({ status: 2, stdout: '', stderr: `beaconhold: ${line}\n` });

describe('the command', () => {
  test('serves dist and nothing beside it, and outlives a bad range', async () => {
    const url = await start(install());
    await expect(fetch(url, { headers: { Range: 'bytes=5-2' } })).rejects.toThrow();
    expect(await (await fetch(`${url}?mode=endless`)).text()).toBe('The game');
    expect((await fetch(`${url}package.json`)).status).toBe(404);
  });

  test('says when the port is bad or busy, or the game is not built', async () => {
    const command = install();
    const { port } = await start(command);
    expect(await run(command, '--port', port)).toEqual(refusal(`port ${port} is in use: choose another with --port`));
    expect(await run(command, '--port', 'http')).toEqual(refusal(`--port can't be "http" (allowed: 0 to 65535)`));
    expect(await run(install({ built: false }), '--port', '0')).toEqual(
      refusal('the game is not built: run "npm run build"'),
    );
  });

  test.each([
    [[], { host: '127.0.0.1', port: 4173 }],
    [['--host'], { host: '0.0.0.0', port: 4173 }],
    [['--host', '--port', '8080'], { host: '0.0.0.0', port: 8080 }],
    [['--port=65535', '--host', '192.0.2.7'], { host: '192.0.2.7', port: 65_535 }],
    [['-h'], { help: true }],
  ])('reads %j', (args, options) => expect(readOptions(args)).toMatchObject(options));

  test.each(['--port', '--port=', '--port=-1', '--port=65536', '--port=80.5', '--host=', '--host=phone', '--prot'])(
    'refuses %s by name',
    (flag) => expect(() => readOptions([flag])).toThrow(flag.split('=')[0]),
  );

  test('prints the addresses that a phone can reach', () => {
    const interfaces = {
      lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
      wifi: [
        { address: '192.0.2.7', family: 'IPv4', internal: false },
        { address: 'fe80::1', family: 'IPv6', internal: false },
      ],
    };
    expect(addressesOf('0.0.0.0', 81, interfaces)).toEqual(['http://localhost:81/', 'http://192.0.2.7:81/']);
    expect(addressesOf('127.0.0.1', 81, interfaces)).toEqual(['http://localhost:81/']);
    expect(addressesOf('2001:db8::7', 81, interfaces)).toEqual(['http://[2001:db8::7]:81/']);
  });
});

test('the version follows the sources, and nothing else', () => {
  const copy = copyOf(SOURCES);
  writeFileSync(join(copy, 'src/.DS_Store'), 'litter');
  writeFileSync(join(copy, 'index.html'), readFileSync('index.html', 'utf8').replace(/\r?\n/g, '\r\n'));
  const versions = [sourceVersion(copy)];
  expect(versions).toEqual([sourceVersion()]);

  appendFileSync(join(copy, 'assets/models/keeper.glb'), ' ');
  versions.push(sourceVersion(copy));
  appendFileSync(join(copy, 'assets/weapons/muzzles.json'), ' ');
  versions.push(sourceVersion(copy));
  renameSync(join(copy, 'public/icon.svg'), join(copy, 'public/logo.svg'));
  versions.push(sourceVersion(copy));
  expect(new Set(versions).size).toBe(4);
});
