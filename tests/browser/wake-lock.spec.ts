import { expect, press, test, twinOf } from './fixtures';

/** Watches the browser's own locks. */
const WATCH = `{
  const { request } = WakeLock.prototype;
  window.locks = [];
  WakeLock.prototype.request = async function (type) {
    return locks[locks.push(await request.call(this, type)) - 1];
  };
}`;

const expectLocks = (page, count) =>
  expect.poll(() => page.evaluate(() => locks.filter(({ released }) => !released).length)).toBe(count);

/** Emulated, as a headless page is never hidden. */
const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('the screen is kept on while a fight or a replay runs, and at no other time', async ({ game, page, context }) => {
  const devtools = await context.newCDPSession(page);
  const { targetInfo } = await devtools.send('Target.getTargetInfo');
  const { browserContextId } = targetInfo;
  await devtools.send('Browser.grantPermissions', { permissions: ['wakeLockScreen'], browserContextId });
  await page.addInitScript(WATCH);
  await game.open('mode=classic');
  await expectLocks(page, 0);
  for (const [key, count] of [
    ['Enter', 1],
    ['KeyP', 0],
    ['KeyP', 1],
  ]) {
    await press(page, key);
    await expectLocks(page, count);
  }
  await game.fastForward(twinOf('mode=classic'));
  await expectLocks(page, 0);

  await game.button('Watch replay').click();
  await game.button('Pause').waitFor();
  await expect(async () => {
    await game.draw();
    expect(await page.evaluate(() => locks.at(-1).released)).toBe(false);
  }).toPass();
  await setHidden(page, true);
  await expectLocks(page, 0);
  await setHidden(page, false);
  await expectLocks(page, 1);
  await game.button('Pause').click();
  await expectLocks(page, 0);
});

for (const [trouble, script] of Object.entries({
  missing: 'delete Navigator.prototype.wakeLock',
  refused: `WakeLock.prototype.request = () => Promise.reject(new DOMException('', 'NotAllowedError'))`,
}))
  test(`the game plays and pauses where the lock is ${trouble}`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.start('mode=classic');
    await game.step(10);
    await press(page, 'KeyP');
    await expect(game.dialog('Paused')).toBeVisible();
    expect((await game.summary()).tick).toBe(10);
  });
