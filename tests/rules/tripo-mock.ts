import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

type Step = 'create' | 'poll' | 'download';
export type Reply = (response: ServerResponse) => void;

export interface Mock {
  base: string;
  heard: Record<Step, { url: string; headers: object; body: string }[]>;
  /** Replies to give first. After them, every task succeeds at once. */
  script: Record<Step, Reply[]>;
  close: () => Promise<unknown>;
  open: () => Promise<unknown>;
}

export const reply =
  (status: number, body: unknown = {}, headers: Record<string, string> = {}): Reply =>
  (response) =>
    response
      .writeHead(status, { connection: 'close', ...headers })
      .end(body instanceof Uint8Array ? body : JSON.stringify(body));

export const data = (content: object): Reply => reply(200, { code: 0, data: content });
export const hangUp: Reply = (response) => response.destroy();

/** A Tripo on loopback, for the length of the test, whose every model is `glb`. */
export async function startMock(glb: Uint8Array): Promise<Mock> {
  const heard: Mock['heard'] = { create: [], poll: [], download: [] };
  const script: Mock['script'] = { create: [], poll: [], download: [] };
  let [port, tasks] = [0, 0];
  const usual: Record<Step, () => Reply> = {
    create: () => data({ task_id: `task-${++tasks}` }),
    poll: () => data({ status: 'success', output: { model_url: `http://127.0.0.1:${port}/model.glb` } }),
    download: () => reply(200, glb),
  };
  const routes: [RegExp, Step][] = [
    [/^POST \/v3\/generation\/text-to-model$/, 'create'],
    [/^GET \/v3\/tasks\/task-\d+$/, 'poll'],
    [/^GET \/model.glb$/, 'download'],
  ];
  const server = createServer(async (request, response) => {
    const { method, url = '', headers } = request;
    const step = routes.find(([pattern]) => pattern.test(`${method} ${url}`))?.[1];
    if (!step) return reply(404)(response);
    heard[step].push({ url, headers, body: await text(request) });
    (script[step].shift() ?? usual[step]())(response);
  });
  const open = () => once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  await open();
  port = (server.address() as AddressInfo).port;
  onTestFinished(async () => void (await close()));
  return { base: `http://127.0.0.1:${port}/v3`, heard, script, open, close };
}
