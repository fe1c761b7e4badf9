import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

export type Fault =
  /** 200 with the whole file. */
  | 'ignores-ranges'
  /** 200 with the whole file, gzipped. */
  | 'compresses'
  /** Gzips the file, and takes the range from the gzipped bytes. */
  | 'compresses-ranges'
  /** Half of the answer, then the connection drops. */
  | 'cut'
  /** Half of the answer, then silence. */
  | 'stalled'
  /** The right length, with one byte changed. */
  | 'corrupt'
  /** 200 with a web page, as a single-page host answers for a missing file. */
  | 'html'
  /** 503. */
  | 'error';

/** A path starts with a slash and has no query. Its requests count from 1, since the host started. */
export type FaultRule = (path: string, nthRequestForThatPath: number) => Fault | undefined;

export interface LoggedRequest {
  path: string;
  /** The Range header, such as `bytes=0-1023`. */
  range: string | undefined;
  /** Whether it asked to bypass caches. */
  fresh: boolean;
}

export interface BadHost {
  /** Ends in a slash. */
  readonly url: string;
  /** In order of arrival, held ones included. */
  readonly requests: readonly LoggedRequest[];
  /** The most requests for `.glb` files that were ever open together. */
  readonly mostAtOnce: number;
  /** Replaces the rule for requests that arrive from now on. */
  misbehave(rule: FaultRule): void;
  /** Leaves matching requests unanswered until the returned function is called, which also ends the hold. */
  hold(matches: (path: string) => boolean): () => void;
  /** Also drops stalled and held connections. */
  close(): Promise<void>;
}

interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const HTML = 'text/html; charset=utf-8';
const CONTENT_TYPES: Record<string, string> = {
  '.html': HTML,
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.glb': 'model/gltf-binary',
};

/** Serves a folder on a free loopback port, adding `always` to each answer. It is a good host until told to misbehave. */
export async function serveBadly(folder: string, always: Record<string, string> = {}): Promise<BadHost> {
  const requests: LoggedRequest[] = [];
  const holds = new Set<{ matches: (path: string) => boolean; released: Promise<void> }>();
  let rule: FaultRule = () => undefined;
  let open = 0;
  let mostAtOnce = 0;

  const server = createServer(async ({ url = '/', headers }, response) => {
    const path = url.replace(/\?.*/, '');
    requests.push({ path, range: headers.range, fresh: headers['cache-control'] === 'no-cache' });
    if (path.endsWith('.glb')) {
      mostAtOnce = Math.max(mostAtOnce, ++open);
      response.once('close', () => open--);
    }
    const fault = rule(path, requests.filter((request) => request.path === path).length);
    await Promise.all([...holds].filter(({ matches }) => matches(path)).map(({ released }) => released));
    for (const [name, value] of Object.entries(always)) response.setHeader(name, value);
    send(response, await answer(folder, path, headers.range, fault), fault);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests,
    get mostAtOnce() {
      return mostAtOnce;
    },
    misbehave(next) {
      rule = next;
    },
    hold(matches) {
      let release: () => void;
      const hold = { matches, released: new Promise<void>((resolve) => (release = resolve)) };
      holds.add(hold);
      return () => {
        holds.delete(hold);
        release();
      };
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function answer(folder: string, path: string, range?: string, fault?: Fault): Promise<Answer> {
  if (fault === 'error') return page(503, 'Unavailable');
  if (fault === 'html') return page(200, 'Home');
  const name = path.endsWith('/') ? `${path}index.html` : path;
  const file = await read(folder, name);
  if (!file) return page(404, 'Not found');

  const gzip = fault === 'compresses' || fault === 'compresses-ranges';
  const whole: Answer = {
    status: 200,
    headers: {
      'Content-Type': CONTENT_TYPES[extname(name)] ?? 'application/octet-stream',
      ...(gzip && { 'Content-Encoding': 'gzip' }),
    },
    body: gzip ? gzipSync(file) : file,
  };
  return fault === 'ignores-ranges' || fault === 'compresses' ? whole : takeRange(whole, range);
}

function page(status: number, title: string): Answer {
  return { status, headers: { 'Content-Type': HTML }, body: Buffer.from(`<!doctype html><title>${title}</title>`) };
}

async function read(folder: string, name: string): Promise<Buffer | undefined> {
  try {
    // Normalising from the root drops every '..' that would leave the folder.
    return await readFile(join(folder, normalize(`/${decodeURIComponent(name)}`)));
  } catch {
    return undefined;
  }
}

/** Honours `bytes=first-last` and `bytes=first-`. Any other range gets the whole, as HTTP allows. */
function takeRange(whole: Answer, range = ''): Answer {
  const match = /^bytes=(\d+)-(\d*)$/.exec(range);
  if (!match) return whole;
  const size = whole.body.length;
  const first = Number(match[1]);
  const last = Math.min(Number(match[2] || size), size - 1);
  if (first > last) return { status: 416, headers: { 'Content-Range': `bytes */${size}` }, body: Buffer.alloc(0) };
  return {
    status: 206,
    headers: { ...whole.headers, 'Content-Range': `bytes ${first}-${last}/${size}` },
    body: whole.body.subarray(first, last + 1),
  };
}

function send(response: ServerResponse, { status, headers, body }: Answer, fault?: Fault): void {
  const middle = Math.floor(body.length / 2);
  response.writeHead(status, { ...headers, 'Content-Length': body.length });
  if (fault === 'cut') response.write(body.subarray(0, middle), () => response.destroy());
  else if (fault === 'stalled') response.write(body.subarray(0, middle));
  else if (fault === 'corrupt') response.end(body.map((byte, index) => (index === middle ? ~byte : byte)));
  else response.end(body);
}
