import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SLOT_NAMES, SLOTS } from '../../src/content/slots';
import { io, readManifest } from '../../tools/models/store';
import { P2 } from '../../tools/models/tripo/api';
import { tripoCommand } from '../../tools/models/tripo/command';
import { promptFor } from '../../tools/models/tripo/prompts';
import { contentsOf, gunless, modelOf, tank, tempFolder } from './model-import-fixtures';
import { data, hangUp, reply, startMock } from './tripo-mock';

const KEY = 'tsk_made_up_for_tests';

async function setUp(shapes = tank()) {
  const mock = await startMock(await io.writeBinary(modelOf(shapes)));
  const out = tempFolder();
  const env = { TRIPO_API_KEY: KEY, TRIPO_BASE_URL: mock.base };
  const [lines, pauses] = [[], []];
  const usual = { env, print: (line) => lines.push(line), wait: async (pause) => pauses.push(pause) };
  const run = (line, own) => tripoCommand([...line.split(' '), '--out', out], { ...usual, ...own });
  return { ...mock, out, env, lines, pauses, run };
}

test('every slot has its own prompt, of a length that Tripo takes', () => {
  const prompts = SLOT_NAMES.map(promptFor);
  expect(new Set(prompts).size).toBe(SLOT_NAMES.length);
  expect(prompts.filter(({ length }) => length > 1024)).toEqual([]);
});

test('a slot is ordered, recorded, polled, downloaded and imported', async () => {
  const { run, script, heard, pauses, out } = await setUp();
  let recorded = '';
  script.poll.push((response) => {
    recorded = readFileSync(join(out, '.tripo/keeper.task'), 'utf8');
    data({ status: 'running' })(response);
  });
  await run('keeper --yes');
  expect(heard.create.map(({ body }) => JSON.parse(body))).toEqual([
    { prompt: promptFor('keeper'), model: 'P2-20260801', face_limit: SLOTS.keeper.triangles, texture: true, pbr: true },
  ]);
  expect([recorded, pauses]).toEqual(['task-1\n', [2000]]);
  expect(readManifest(out).keeper).toMatchObject({ source: { kind: 'tripo', name: 'task-1' }, muzzle: { reach: 1.2 } });
});

describe('credits', () => {
  test('are stated, and spent only on a yes', async () => {
    const { run, heard, lines, out } = await setUp();
    await expect(run('beacon')).rejects.toThrow('--yes');
    await run('beacon', { ask: async () => false });
    expect(lines[0]).toContain('110 Tripo credits');
    expect([heard.create, contentsOf(out)]).toEqual([[], {}]);
    await run('beacon', { ask: async () => true });
    expect(heard.create).toHaveLength(1);
  });

  test('go once on each slot, however often all are made', async () => {
    const { run, script, heard, lines, out } = await setUp();
    script.download.push(reply(403));
    await expect(run('--yes')).rejects.toThrow('HTTP 403');
    expect(lines[0]).toContain(`${SLOT_NAMES.length * 110} Tripo credits`);
    await run('--yes');
    await run('--yes');
    expect(lines.at(-1)).toContain('Every slot');
    expect([heard.create.length, Object.keys(readManifest(out))]).toEqual([SLOT_NAMES.length, SLOT_NAMES]);
  });

  test('aren’t spent to rerun a failed import with --front, which needs no server', async () => {
    const { run, heard, out, close } = await setUp(gunless());
    await expect(run('anvil --yes')).rejects.toThrow('--front');
    await close();
    await run('anvil --front -x');
    expect([heard.create.length, readManifest(out).anvil.source.name]).toEqual([1, 'task-1']);
  });

  test('buy a second model only with --again', async () => {
    const { run, script, heard, out } = await setUp();
    await run('beacon --yes');
    script.create.push(reply(403, { code: 2010, message: 'No credit' }));
    await expect(run('beacon --yes --again')).rejects.toThrow('No credit');
    await run('beacon --yes');
    expect(readManifest(out).beacon.source.name).toBe('task-1');
    await run('beacon --yes --again');
    expect([heard.download.length, readManifest(out).beacon.source.name]).toEqual([2, 'task-2']);
    script.create.push(hangUp);
    await expect(run('beacon --yes --again')).rejects.toThrow('may have been billed');
    await expect(run('beacon --yes')).rejects.toThrow('may have been billed');
    await expect(run('--yes --again')).rejects.toThrow('use "');
  });

  test('aren’t spent again while a second model waits, and the first is kept', async () => {
    const { run, script, heard, out } = await setUp();
    await run('beacon --yes');
    let meanwhile = null;
    script.create.push((response) => {
      meanwhile = readFileSync(join(out, '.tripo/beacon.task'), 'utf8');
      data({ task_id: 'task-7' })(response);
    });
    script.poll.push(reply(403));
    await expect(run('beacon --yes --again')).rejects.toThrow('without --again');
    await expect(run('beacon --yes --again')).rejects.toThrow('task task-7 is paid for');
    await run('beacon');
    expect([meanwhile, heard.create.length, readManifest(out).beacon.source.name]).toEqual(['', 2, 'task-7']);
    expect(readdirSync(join(out, '.tripo')).sort()).toEqual(['beacon.glb', 'beacon.task', 'beacon.task-1.glb']);
  });

  test('stop going out once a model can’t be collected', async () => {
    const { run, script, heard } = await setUp();
    script.poll.push(...SLOT_NAMES.map(() => data({})));
    await expect(run('--yes')).rejects.toThrow("more weren't ordered");
    expect(heard.create.length).toBeLessThanOrEqual(P2.atOnce);
  });

  test('go on an imported model’s slot only when it is named', async () => {
    const { run, lines, out } = await setUp();
    writeFileSync(join(out, 'manifest.json'), JSON.stringify({ anvil: { source: { kind: 'import', name: 'a.glb' } } }));
    for (const line of ['--out .', 'anvil']) await expect(run(line)).rejects.toThrow('--yes');
    expect(lines.map((line) => line.includes('anvil'))).toEqual([false, true]);
  });
});

describe('an order', () => {
  test('is sent again after 429 and 503, as late as the server asks', async () => {
    const { run, script, pauses } = await setUp();
    script.create.push(reply(429, {}, { 'retry-after': '7' }), reply(503));
    await run('beacon --yes');
    expect(pauses).toEqual([7000, 2000]);
  });

  test('is sent again after a connection that never opened', async () => {
    const { run, heard, close, open } = await setUp();
    await close();
    await run('beacon --yes', { wait: open });
    expect(heard.create).toHaveLength(1);
  });

  test.each([
    ['500', reply(500)],
    ['a dropped connection', hangUp],
    ['a redirect', reply(307, {}, { location: '/v3/generation/text-to-model' })],
    ['an answer without an id', data({})],
  ])('is not sent again after %s, even by a rerun', async (_name, answer) => {
    const { run, script, heard, out } = await setUp();
    script.create.push(answer);
    await expect(run('beacon --yes')).rejects.toThrow('may have been billed');
    await expect(run('beacon --yes')).rejects.toThrow('--again');
    writeFileSync(join(out, '.tripo/beacon.task'), 'task-9');
    await run('beacon');
    expect([heard.create.length, readManifest(out).beacon.source.name]).toEqual([1, 'task-9']);
  });

  test('that is refused stops the rest, and leaves nothing behind', async () => {
    const { run, script, heard, out } = await setUp();
    script.create.push(reply(403, { code: 2010, message: 'No credit', suggestion: 'Buy more' }));
    await expect(run('--yes')).rejects.toThrow(/No credit. Buy more.*more weren't ordered/);
    expect([heard.create.length, contentsOf(out)]).toEqual([1, {}]);
  });
});

describe('a task', () => {
  test('outlasts failed polls and downloads', async () => {
    const { run, script, heard } = await setUp();
    script.poll.push(hangUp, ...Array(5).fill(reply(500)));
    script.download.push(hangUp);
    await expect(run('beacon --yes')).rejects.toThrow('a rerun resumes it');
    await run('beacon');
    expect([heard.create.length, heard.download.length]).toEqual([1, 2]);
  });

  test.each(['failed', 'cancelled', 'banned', 'expired'])('that ends as %s is forgotten', async (status) => {
    const { run, script, out } = await setUp();
    script.poll.push(data({ status }));
    await expect(run('beacon --yes')).rejects.toThrow(status);
    expect(contentsOf(out)).toEqual({});
  });

  test('is downloaded again after a page came in place of its model', async () => {
    const { run, script, out } = await setUp();
    script.download.push(reply(200, '<html>'));
    await expect(run('beacon --yes')).rejects.toThrow("isn't a GLB");
    await run('beacon');
    expect(readManifest(out).beacon.source.name).toBe('task-1');
  });

  test('must link to its model by https', async () => {
    const { run, script } = await setUp();
    script.poll.push(data({ status: 'success', output: { model_url: 'data:,glTF' } }));
    await expect(run('beacon --yes')).rejects.toThrow("isn't an https URL");
  });
});

describe('the key', () => {
  test('goes to the API, and to no download, file or message', async () => {
    const { run, script, heard, lines, out } = await setUp();
    script.create.push(reply(401, { code: 1002, message: `Bad key ${KEY}` }));
    await expect(run('beacon --yes')).rejects.toThrow('Bad key [key]');
    await run('beacon --yes');
    for (const { headers } of [...heard.create, ...heard.poll]) expect(headers.authorization).toBe(`Bearer ${KEY}`);
    expect(JSON.stringify([heard.download, lines, contentsOf(out)])).not.toContain(KEY);
  });

  test('must be there, and goes only by https or to this machine', async () => {
    const { run, env, base } = await setUp();
    const refusal = (own) => expect(run('beacon --yes', { env: { ...env, ...own } })).rejects;
    await refusal({ TRIPO_API_KEY: '' }).toThrow('set TRIPO_API_KEY');
    await refusal({ TRIPO_API_KEY: 'one\ntwo' }).toThrow("a key can't have");
    await refusal({ TRIPO_BASE_URL: base.replace('http', 'ftp') }).toThrow('https');
  });
});

test('without a terminal the command spends nothing, and says so in one line', async () => {
  const { env, out, heard } = await setUp();
  const args = ['--import', 'tsx', 'tools/models/tripo.ts', 'beacon', '--out', out];
  const options = { cwd: new URL('../..', import.meta.url), env: { ...process.env, ...env } };
  const result = await new Promise((resolve) =>
    execFile(process.execPath, args, options, (error, stdout, stderr) => resolve([error?.code, stdout, stderr])),
  );
  expect(result).toEqual([2, expect.stringContaining('110'), expect.stringMatching(/^models:tripo: .*--yes\n$/)]);
  expect(heard.create).toEqual([]);
});
