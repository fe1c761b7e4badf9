import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { serveBadly } from '../../tools/browser/bad-host';
import { sourceVersion } from '../../tools/release/version';
import { documentedHeader, edit, expect, FOLDER, SNIPPET, test } from './release-fixtures';

const failure = (line) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^verify: ${line}\n$`)) });

test.describe('with the header that a sandbox needs', () => {
  test.use({
    sentHeaders: { ...documentedHeader('Content-Security-Policy'), ...documentedHeader('Access-Control-Allow-Origin') },
  });

  test('the snippet passes, sandboxed, far down a page on another host that has its own errors', async ({
    host,
    temp,
    verify,
  }) => {
    const frame = SNIPPET.replace('src="/', `sandbox="allow-scripts" src="${host.url}`);
    await writeFile(
      join(temp, 'article.html'),
      `<!doctype html><script>unrelated()</script><img src="gone.png"><div style="margin-top: 20000px; width: 640px">${frame}</div>`,
    );
    const cms = await serveBadly(temp);
    const result = await verify(`${cms.url}article.html`).finally(() => cms.close());

    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(result.stdout).toContain(`ok  version ${sourceVersion()}\nok  19 models\n`);
    expect(host.requests.filter(({ path }) => path.endsWith('sw.js'))).toEqual([]);
    expect((await sharp(join(temp, 'seen.png')).stats()).entropy).toBeGreaterThan(3);
  });
});

test('an old version fails', async ({ host, published, verify }) => {
  // Without its script, which would only take time to start.
  await edit(join(published, 'index.html'), (page) => page.replace(sourceVersion(), 'old').replace(/<script.+/, ''));
  expect(await verify(host.url + FOLDER)).toMatchObject(
    failure(`the site has version old, but these sources make ${sourceVersion()}`),
  );
});

test('a missing model fails', async ({ host, published, verify }) => {
  const model = (await readdir(join(published, 'assets'))).find((name) => name.startsWith('pickup-bell'));
  await rm(join(published, 'assets', model));
  expect(await verify(host.url + FOLDER)).toMatchObject(failure(`a model did not load: .+/${model}: .+ status 404`));
});

test('a policy that blocks the game fails', async ({ host, published, verify }) => {
  const stricter = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
  await edit(join(published, 'index.html'), (page) => page.replace('<head>', `<head>${stricter}`));
  expect(await verify(host.url + FOLDER)).toMatchObject(
    failure("the content security policy's script-src.* blocked .+"),
  );
});

test('there is no default address, and a file is not one', async ({ verify }) => {
  expect(await Promise.all([verify(), verify('dist/index.html')])).toEqual([
    { status: 2, stdout: '', stderr: expect.stringContaining('give one address') },
    { status: 2, stdout: '', stderr: 'verify: "dist/index.html" is not an http or https address\n' },
  ]);
});
