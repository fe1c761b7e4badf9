import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Downloader } from '../../src/assets/downloader';
import { DOWNLOAD_DEFAULTS } from '../../src/assets/options';
import { type BadHost, serveBadly } from '../../tools/browser/bad-host';

const [FIRST, SECOND, THIRD] = ['bytes=0-999', 'bytes=1000-1999', 'bytes=2000-2499'];
const NO_RANGE = undefined;

let folder: string;
let host: BadHost;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'beaconhold-download-'));
  host = await serveBadly(folder);
});

afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  await host.close();
  rmSync(folder, { recursive: true });
});

const hash = (data) => createHash('sha256').update(new Uint8Array(data)).digest('hex');
/** Bytes that gzip can't shrink, the same on every run. */
const noise = (bytes, seed = '') => createHash('shake256', { outputLength: bytes }).update(seed).digest();
const downloader = (options) => new Downloader({ rangeBytes: 1000, pause: 0, ...options });
const ranges = () => host.requests.map(({ range }) => range);
const paths = () => host.requests.map(({ path }) => path);
/** One fault for each request in turn, and none after them. */
const inTurn = (...faults) => host.misbehave((_, nth) => faults[nth - 1]);

function publish(name = 'tank.glb', data = noise(2500, name)) {
  writeFileSync(join(folder, name), data);
  return { url: host.url + name, bytes: data.length, sha256: hash(data) };
}

/** Downloads an asset, checks its bytes, and checks that progress rose to its size and never fell. */
async function arrives(asset, through = downloader()) {
  const seen = [];
  expect(hash(await through.fetch(asset, (bytes) => seen.push(bytes)))).toBe(asset.sha256);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  expect(seen.at(-1)).toBe(asset.bytes);
}

/** A loopback host for answers that a test writes chunk by chunk. */
async function serveWith(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}/tank.glb` };
}

describe('a good host', () => {
  test('the defaults are four files at once, 256 KiB, 20 s and three attempts', async () => {
    expect(DOWNLOAD_DEFAULTS).toMatchObject({ atOnce: 4, timeout: 20_000, attempts: 3 });
    await arrives(publish('tank.glb', noise(600_000)), new Downloader());
    expect(ranges()).toEqual(['bytes=0-262143', 'bytes=262144-524287', 'bytes=524288-599999']);
  });

  test('the hash is checked without crypto.subtle', async () => {
    vi.stubGlobal('crypto', {});
    const asset = publish();
    await arrives(asset);
    await expect(downloader().fetch({ ...asset, sha256: hash([1]) })).rejects.toThrow('hash');
  });

  test('four files download at once, and the rest start in the order asked', async () => {
    const names = [...'abcdefg'].map((letter) => `/${letter}.glb`);
    const releases = names.map((name) => host.hold((path) => path === name));
    const through = downloader();
    const all = names.map((name) => arrives(publish(name.slice(1)), through));
    await expect.poll(() => paths().sort()).toEqual(names.slice(0, 4));
    for (const index of [0, 1, 2]) {
      releases[index]();
      await expect.poll(() => [...new Set(paths())].slice(4)).toEqual(names.slice(4, 5 + index));
    }
    for (const release of releases) release();
    await Promise.all(all);
    expect(host.mostAtOnce).toBe(4);
  });
});

describe('a host with its own ways', () => {
  test.each(['ignores-ranges', 'compresses'])('one that %s is asked once', async (fault) => {
    host.misbehave(() => fault);
    await arrives(publish());
    expect(ranges()).toEqual([FIRST]);
  });

  test.each([
    ['shrinks', Buffer.alloc(2500, 'tank')],
    ['grows', noise(2500)],
  ])('one that takes ranges of a file that gzip %s is asked again with no range', async (_, data) => {
    host.misbehave(() => 'compresses-ranges');
    await arrives(publish('tank.glb', data));
    expect(ranges()).toEqual([FIRST, NO_RANGE]);
  });

  test('a refused range is asked again with no range', async () => {
    inTurn(undefined, 'compresses-ranges', 'compresses-ranges');
    await arrives(publish('tank.glb', Buffer.alloc(2500, 'tank')));
    expect(ranges()).toEqual([FIRST, SECOND, NO_RANGE]);
  });

  test('the last try for the first range goes with no range', async () => {
    inTurn('cut', 'cut');
    await arrives(publish());
    expect(ranges()).toEqual([FIRST, FIRST, NO_RANGE]);
  });

  /** Sends a file whole, `chunk` bytes every 15 s of a fake clock, each once the last has shown as progress. */
  async function drip(chunk) {
    const data = noise(4000);
    const { server, url } = await serveWith();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let onProgress = () => {};
    const asset = { url, bytes: data.length, sha256: hash(data) };
    const result = downloader({ attempts: 1 }).fetch(asset, () => onProgress());
    const [, response] = await once(server, 'request');
    for (let sent = 0; sent < data.length; sent += chunk) {
      response.write(data.subarray(sent, sent + chunk));
      await Promise.race([result, new Promise((resolve) => (onProgress = resolve))]);
      vi.advanceTimersByTime(15_000);
    }
    response.end();
    return result;
  }

  test('a whole file may take a timeout for each range of its length', async () => {
    expect(hash(await drip(1000))).toBe(hash(noise(4000)));
  });

  test('a whole file that only trickles times out', async () => {
    await expect(drip(100)).rejects.toThrow('timed out');
  });
});

describe('a bad answer', () => {
  test.each(['cut', 'stalled', 'html', 'error'])(
    '%s: only that range is asked again, past the cache',
    async (fault) => {
      inTurn(undefined, fault, undefined, 'error', 'error');
      await arrives(publish(), downloader(fault === 'stalled' ? { timeout: 1000 } : {}));
      expect(ranges()).toEqual([FIRST, SECOND, SECOND, THIRD, THIRD, THIRD]);
      expect(host.requests.map(({ fresh }) => fresh)).toEqual([false, false, true, false, true, true]);
    },
  );

  test('corrupt: the whole file is asked again, past the cache', async () => {
    inTurn(undefined, 'corrupt');
    await arrives(publish());
    expect(ranges()).toEqual([FIRST, SECOND, THIRD, FIRST, SECOND, THIRD]);
    expect(host.requests.map(({ fresh }) => fresh)).toEqual([false, false, false, true, true, true]);
  });

  test.each([
    ['cut', 'was cut', 3],
    ['html', 'HTML page', 3],
    ['error', 'status 503', 3],
    ['corrupt', 'wrong SHA-256 hash', 9],
  ])('%s for ever: the error says "%s" after %i requests', async (fault, cause, requests) => {
    host.misbehave(() => fault);
    await expect(downloader().fetch(publish())).rejects.toThrow(new RegExp(`tank.glb: .*${cause}`));
    expect(host.requests).toHaveLength(requests);
  });

  test('a host that stalls, or never answers, times out', async () => {
    host.misbehave(() => 'stalled');
    await expect(downloader({ timeout: 30 }).fetch(publish())).rejects.toThrow('timed out');
    host.hold(() => true);
    await expect(downloader({ timeout: 30 }).fetch(publish())).rejects.toThrow('timed out');
  });

  test.each([
    [2499, 'longer than 2499 bytes'],
    [2501, 'cut at 2500 of 2501 bytes'],
  ])('a file of 2500 bytes listed as %i is refused, whatever the headers say', async (bytes, cause) => {
    host.misbehave(() => 'ignores-ranges');
    await expect(downloader().fetch({ ...publish(), bytes })).rejects.toThrow(cause);
    expect(host.requests).toHaveLength(3);
  });

  test('an endless answer is hung up on, and never shows as more than the file', async () => {
    let hungUp = 0;
    const { url } = await serveWith((_, response) => {
      const pouring = setInterval(() => response.write(noise(700)), 1);
      response.once('close', () => {
        clearInterval(pouring);
        hungUp++;
      });
    });
    let most = 0;
    await expect(downloader().fetch({ ...publish(), url }, (bytes) => (most = bytes))).rejects.toThrow('longer');
    expect(most).toBeLessThanOrEqual(2500);
    await expect.poll(() => hungUp).toBe(3);
  });

  test('a file that fails frees its place in the queue', async () => {
    const through = downloader({ atOnce: 1 });
    const missing = { ...publish(), url: `${host.url}missing.glb` };
    await Promise.all([expect(through.fetch(missing)).rejects.toThrow('status 404'), arrives(publish(), through)]);
    await arrives(publish(), through);
    expect(paths().lastIndexOf('/missing.glb')).toBe(2);
  });
});

test('any faults end in the right bytes or an error, in bounded requests, and two faults are always survived', async () => {
  const harmless = [undefined, 'ignores-ranges', 'compresses'];
  const fault = fc.constantFrom(...harmless, 'compresses-ranges', 'cut', 'corrupt', 'html', 'error');
  const size = fc.oneof(fc.constantFrom(1, 999, 1000, 1001, 2000), fc.integer({ min: 1, max: 5000 }));
  let files = 0;
  await fc.assert(
    fc.asyncProperty(size, fc.array(fault, { maxLength: 12 }), async (bytes, faults) => {
      const name = `${files++}.glb`;
      const asset = publish(name, noise(bytes, name));
      const before = host.requests.length;
      inTurn(...faults);
      const failure = await arrives(asset).catch((error) => error);
      const requests = host.requests.length - before;
      expect(requests).toBeLessThanOrEqual(9 * Math.ceil(bytes / 1000));
      if (!failure) return;
      expect(failure.message).toMatch(/^Could not download/);
      expect(faults.slice(0, requests).filter((met) => !harmless.includes(met)).length).toBeGreaterThan(2);
    }),
    { seed: 1, numRuns: 80 },
  );
});
