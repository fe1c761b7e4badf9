import { OPENING_SLOTS, SLOT_NAMES, TOWER_SLOTS } from '../../src/content/slots';
import { summarise } from '../../src/sim/summary';
import { serveBadly } from '../../tools/browser/bad-host';
import { test as base, expect, twinOf } from './fixtures';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serveBadly('dist');
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  viewport: { width: 780, height: 420 },
  // The browser itself logs each answer that the host spoils.
  excused: /^Failed to load resource/,
});

const slotOf = (path) => SLOT_NAMES.find((slot) => path.startsWith(`/assets/${slot}-`) && path.endsWith('.glb'));
const asked = (host, slot) => host.requests.filter(({ path }) => slotOf(path) === slot);

test('all models arrive from a host that misbehaves in every way, without crypto.subtle', async ({
  game,
  page,
  host,
}) => {
  const always = { keeper: 'ignores-ranges', scrapper: 'compresses', 'pickup-cog': 'compresses-ranges' };
  const once = { skitter: 'stalled', lancer: 'cut', anvil: 'corrupt', beacon: 'html', 'pickup-bell': 'error' };
  host.misbehave((path, nth) => always[slotOf(path)] ?? (nth === 1 ? once[slotOf(path)] : undefined));
  await page.addInitScript(() => Object.defineProperty(Crypto.prototype, 'subtle', { value: undefined }));
  await game.open('mode=classic&models=detailed');

  await expect(page.getByRole('alert')).toBeEmpty();
  expect(SLOT_NAMES.filter((slot) => asked(host, slot).length === 0)).toEqual(TOWER_SLOTS);
  for (const slot of Object.keys(once)) expect(asked(host, slot).length, slot).toBeGreaterThan(1);
  expect(asked(host, 'environment-tree')).toHaveLength(1);
  expect(host.mostAtOnce).toBeLessThanOrEqual(4);
});

test('play waits for the main models alone, and no supply appears before its own', async ({ game, page, host }) => {
  const releaseKeeper = host.hold((path) => slotOf(path) === 'keeper');
  const releaseSupplies = host.hold((path) => slotOf(path)?.startsWith('pickup'));
  await game.visit('mode=classic&models=detailed&quality=low');
  await game.button('Start').click();
  await expect(game.button('Loading…')).toBeVisible();
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0.2);
  expect(await game.summary()).toBeNull();

  releaseKeeper();
  await expect(game.button('Pause')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const twin = twinOf('mode=classic');
  await game.fastForward(twin, ({ supplies }) => supplies.length > 0);
  const { hash, ...rest } = summarise(twin);
  expect(await game.summary()).toEqual({ ...rest, hash: expect.not.stringMatching(hash) });

  releaseSupplies();
  await game.loaded();
  await page.keyboard.press('KeyP');
  await game.restart();
  await game.fastForward(twinOf('mode=classic'), ({ supplies }) => supplies.length > 0);
  expect((await game.summary()).hash).toBe(hash);
});

test('a model that fails is told of, and the player can try again or play on', async ({ game, page, host }) => {
  host.misbehave((path) => (['keeper', 'anvil'].includes(slotOf(path)) ? 'html' : undefined));
  await game.open('mode=classic&models=detailed');
  await expect(page.getByText('didn’t arrive')).toHaveCount(1);
  expect(asked(host, 'keeper')).toHaveLength(3);

  host.misbehave((path) => (slotOf(path) === 'anvil' ? 'error' : undefined));
  await game.button('Try again').click();
  await game.loaded();
  expect(['keeper', 'anvil', 'beacon'].map((slot) => asked(host, slot).length)).toEqual([4, 6, 1]);
  await expect(page.getByRole('alert')).toContainText('reload the page');
  await game.button('Play on').click();
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.keyboard.press('Enter');
  await game.step(10);
  expect((await game.summary()).tick).toBe(10);
});

test('Play on begins the stage that was asked for, and later failures aren’t told again', async ({
  game,
  page,
  host,
}) => {
  const releaseKeeper = host.hold((path) => slotOf(path) === 'keeper');
  const releaseAnvil = host.hold((path) => slotOf(path) === 'anvil');
  host.misbehave((path) => (['keeper', 'anvil'].includes(slotOf(path)) ? 'error' : undefined));
  await game.visit('mode=classic&models=detailed&quality=low');
  await game.button('Start').click();
  releaseKeeper();
  await game.button('Play on').click();
  releaseAnvil();
  await expect(game.button('Pause')).toBeVisible();
  await game.loaded();
  await expect(page.getByRole('alert')).toBeEmpty();
});

for (const [name, sheet, opened] of [
  ['Construction', 'construction-kit', '.bench-card'],
  ['Logbook', 'cinema', '[role=dialog]'],
])
  test(`${name} never opens without its stylesheet, and Try again brings it`, async ({ game, page, host }) => {
    host.misbehave((path) => (path.includes(sheet) && path.endsWith('.css') ? 'error' : undefined));
    await game.open('');
    for (const _ of ['first', 'second']) {
      await game.button(name).click();
      await expect(page.getByRole('alert')).toContainText('couldn’t be loaded');
      await expect(page.locator(opened)).toHaveCount(0);
      await game.button('Dismiss').click();
    }
    await game.button(name).click();
    host.misbehave(() => undefined);
    await Promise.all([page.waitForEvent('load'), game.button('Try again').click()]);
    await game.button(name).click();
    await expect(page.locator(opened).first()).toBeAttached();
  });

test('a page whose script never comes says what to do', async ({ game, page, host }) => {
  await game.open('');
  await expect(page.getByText('reload the page')).toBeHidden();
  await page.route('**/index-*.js', (route) => route.fulfill({ status: 503 }));
  await page.goto(host.url);
  await expect(page.getByText('reload the page')).toBeVisible();
});

test('keys 1 and 2 swap the models in a fight, and leave the game as it is', async ({ game, page, host }) => {
  const twin = twinOf('mode=classic&stage=3');
  game.drawn = true;
  await game.start('mode=classic&stage=3&models=code');
  await game.fastForward(twin, ({ enemies }) => enemies.length > 1);
  expect(host.requests.filter(({ path }) => slotOf(path))).toEqual([]);
  const code = await game.picture();

  // The game goes on past a supply's drop while the models are still on their way.
  const release = host.hold(slotOf);
  await page.keyboard.press('Digit1');
  await expect(game.button('1 Detailed 3D')).toHaveAttribute('aria-pressed', 'true');
  expect(await game.differenceFrom(code)).toBe(0);
  await game.fastForward(twin, ({ supplies }) => supplies.length > 0);
  const before = await game.picture();
  release();
  await game.loaded();
  expect(await game.differenceFrom(before)).toBeGreaterThan(2);
  expect(await game.summary()).toEqual(summarise(twin));

  await game.button('2 Three.js').click();
  expect(await game.differenceFrom(before)).toBe(0);
  await page.keyboard.press('Digit1');
  expect(await game.summary()).toEqual(summarise(twin));
  expect(OPENING_SLOTS.map((slot) => asked(host, slot).length)).toEqual(OPENING_SLOTS.map(() => 1));
});
