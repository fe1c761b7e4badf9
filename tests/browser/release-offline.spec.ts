import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { OPENING_SLOTS } from '../../src/content/slots';
import { en } from '../../src/ui/text/en';
import { sourceVersion, VERSION_TAG } from '../../tools/release/version';
import { test as base, edit, expect, FOLDER } from './release-fixtures';

const test = base.extend({
  baseURL: ({ host }, use) => use(host.url + FOLDER),
  serviceWorkers: 'allow',
  viewport: { width: 640, height: 360 },
});

const isModel = (path) => path.endsWith('.glb');
const versionOf = (page) => page.locator(`meta[name="${VERSION_TAG}"]`).getAttribute('content');
const digest = (text, kind, encoding) => createHash(kind).update(text).digest(encoding);

/** With its loop stopped, a headless page may never count as idle. So the test says when it does. */
function mockIdleness() {
  const waiting = [];
  window.requestIdleCallback = (action) => waiting.push(action);
  window.beIdle = () => {
    for (const action of waiting.splice(0)) action();
  };
}

const beIdle = (page) => page.evaluate('beIdle()');
const registered = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()));

/** Has the browser look for a new version, and gives the state in which its install ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });

test('under the documented policy, one visit installs the game for offline play and safe updates', async ({
  game,
  page,
  context,
  host,
  published,
}) => {
  await page.addInitScript(mockIdleness);
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(`Violated: ${event.effectiveDirective}`)),
  );

  await test.step('nothing is kept until the detailed models are chosen and here, and the page is idle', async () => {
    await game.open('mode=classic&models=code');
    await beIdle(page);
    expect(await registered(page)).toBe(false);
    expect(host.requests.filter(({ path }) => isModel(path))).toEqual([]);

    const release = host.hold(isModel);
    await page.keyboard.press('Digit1');
    await expect(page.getByRole('progressbar')).toBeAttached();
    await beIdle(page);
    expect(await registered(page)).toBe(false);
    release();
    await game.loaded();
    expect(await registered(page)).toBe(false);
    await beIdle(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
  });

  await test.step('the browser would install it as an app', async () => {
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { icons } = JSON.parse((await browser.send('Page.getAppManifest')).data);
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    for (const { src, sizes } of icons) {
      const { format, width, height } = await sharp(join(published, src)).metadata();
      expect(`${format} ${width}x${height}`).toBe(`png ${sizes}`);
    }
  });

  await test.step('offline, the page of the first visit says that it is ready, and opens what it had not fetched', async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
    host.misbehave(() => 'error');
    await context.setOffline(true);
    await game.button(en.settings.title).press('Enter');
    await expect(page.getByText(en.settings.kept)).toBeVisible();
    await page.keyboard.press('Escape');
    await game.button(en.logbook.title).press('Enter');
    await expect(game.dialog(en.logbook.title)).toBeVisible();
    await expect(page.getByRole('alert')).toBeEmpty();
  });

  await test.step('offline, another link loads every model and plays', async () => {
    const kept = new Set();
    page.on('response', (response) => response.fromServiceWorker() && kept.add(response.url()));
    await page.goto('./?debug&mode=endless&seed=harbour&quality=low&models=detailed');
    await game.loaded();
    expect([...kept].filter(isModel)).toHaveLength(OPENING_SLOTS.length);
    await expect(page.getByRole('alert')).toBeEmpty();

    for (const sheet of ['guide', 'settings', 'credits']) {
      await game.button(en[sheet].title).press('Enter');
      await expect(game.dialog(en[sheet].title)).toBeVisible();
      await page.keyboard.press('Escape');
    }
    await game.button('Start').press('Enter');
    await game.step(10);
    expect((await game.summary()).tick).toBe(10);
    await context.setOffline(false);
    host.misbehave(() => undefined);
  });

  await test.step('a new version is refused while half uploaded, and then waits for the game to close', async () => {
    const old = await readFile(join(published, 'index.html'), 'utf8');
    const next = old.replace(sourceVersion(), 'next');
    await edit(join(published, 'sw.js'), (worker) =>
      worker
        .replace(digest(old, 'md5', 'hex'), digest(next, 'md5', 'hex'))
        .replace(digest(old, 'sha256', 'base64'), digest(next, 'sha256', 'base64')),
    );
    await beIdle(page);
    await page.keyboard.press('KeyP');
    await game.button(en.settings.title).press('Enter');
    expect(await update(page)).toBe('redundant');
    await expect(page.getByText(en.settings.kept)).toBeVisible();
    await writeFile(join(published, 'index.html'), next);
    expect(await update(page)).toBe('installed');
    await expect(page.getByText(en.settings.outdated)).toBeVisible();

    for (const key of ['Escape', 'KeyP']) await page.keyboard.press(key);
    await game.step(10);
    expect((await game.summary()).tick).toBe(20);
    expect(await versionOf(page)).toBe(sourceVersion());
    expect(await page.evaluate(async () => (await fetch('./')).text())).toBe(old);
  });

  await test.step('a hard reload shows it at once, with no word of an update, and closing every tab brings it for good', async () => {
    const other = await context.newPage();
    await other.goto(new URL('./licences.txt', page.url()).href);
    const devtools = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent('load'), devtools.send('Page.reload', { ignoreCache: true })]);
    expect(await versionOf(page)).toBe('next');
    await game.button(en.settings.title).press('Enter');
    await expect(page.getByText(en.settings.kept)).toBeVisible();
    expect(await page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);

    await other.close();
    await page.goto('about:blank');
    await expect.poll(() => context.serviceWorkers().at(-1).evaluate('registration.waiting === null')).toBe(true);
    await page.goto('./?debug&quality=low&models=code', { waitUntil: 'commit' });
    expect(await versionOf(page)).toBe('next');
  });
});

test('an offline copy that was cut off is finished when the network comes back', async ({
  game,
  page,
  context,
  host,
}) => {
  await page.addInitScript(mockIdleness);
  await game.open('models=detailed');
  const isLate = (path) => path.includes('handbook-');
  host.misbehave((path) => (isLate(path) ? 'error' : undefined));
  await expect.poll(() => beIdle(page).then(() => host.requests.some(({ path }) => isLate(path)))).toBe(true);
  await expect.poll(() => registered(page)).toBe(false);
  host.misbehave(() => undefined);
  for (const offline of [true, false]) await context.setOffline(offline);
  await game.button(en.settings.title).press('Enter');
  await expect(page.getByText(en.settings.kept)).toBeVisible();

  // The code-built models make no copy, but Settings still tells of one that is there.
  await game.open('models=code');
  await game.button(en.settings.title).press('Enter');
  await expect(page.getByText(en.settings.kept)).toBeVisible();
});
