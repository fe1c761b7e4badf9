import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { playBack } from '../../src/sim/replay/playback';
import { CAMPAIGN_RULEBOOK } from '../../src/sim/rulebook';
import { NEW_PROFILE } from '../../src/storage/profile';
import { readReplay } from '../../src/storage/replay-file';
import { A, B, LB, mockGamepads, RB } from '../../tools/browser/gamepads';
import { expect, test, twinOf } from './fixtures';

test('a siege is continued after a reload, paused, to the same hash, and paid for once', async ({ game, page }) => {
  const query = 'mode=siege&seed=kept';
  const gold = () => page.evaluate(() => JSON.parse(localStorage['beaconhold.profile']).siege.gold);
  await game.remember({ taught: true });
  await game.start(query);
  await page.locator('.siege-hud').waitFor();
  const twin = twinOf(query);
  await game.fastForward(twin, ({ cleared }) => cleared === 1);
  await game.step(30);
  const [before, earned] = [await game.summary(), await gold()];
  expect(earned).toBeGreaterThan(0);

  // From a page that hasn't fetched Siege.
  await game.open('');
  await game.button('Continue Siege · Wave 1').click();
  await expect(page.getByText('Paused. You can still build.')).toBeVisible();
  await game.step(60);
  expect(await game.summary()).toEqual(before);
  await page.keyboard.press('KeyP');
  await game.step(60);
  expect([(await game.summary()).tick, await gold()]).toEqual([before.tick + 60, earned]);
});

test('after a win the title leads to Continue, which keeps the score, until another mode or crew is chosen', async ({
  game,
  page,
}) => {
  const query = 'mode=classic&seed=a';
  await game.start(query);
  await game.playAsBot(twinOf(query));
  await game.step(600);
  const { score } = await game.summary();
  await game.button('Main menu').click();
  const onward = game.button('Continue Classic · Stage 1 won');
  await expect(onward).toBeFocused();
  await expect(onward).toHaveAttribute('data-leads', 'true');
  await page.getByRole('radio', { name: 'Endless' }).check();
  await expect(onward).toHaveAttribute('data-leads', 'false');
  await page.getByRole('radio', { name: 'Classic' }).check();
  await page.getByTitle('Stages').click();
  await page.getByRole('button', { name: 'Cider Orchard' }).click();
  await page.getByRole('radio', { name: 'With a bot' }).check();
  await expect(onward).toHaveAttribute('data-leads', 'false');
  await page.getByRole('radio', { name: 'Solo' }).check();
  await expect(onward).toHaveAttribute('data-leads', 'true');
  await page.keyboard.press('Enter');
  expect(score).toBeGreaterThan(0);
  await expect.poll(() => game.summary()).toMatchObject({ phase: 'won', score });
});

test('a challenge that is continued on a double click is still there, and is retried as the challenge', async ({
  game,
  page,
}) => {
  const query = 'mode=siege&stage=meadow&seed=harbour&tier=bronze&weapon=debug_hammer&cards=verdigris';
  await game.remember({ taught: true });
  await game.start(query);
  await game.step(600);
  const before = await game.summary();

  await game.open('');
  let release = () => {};
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/siege-kit-.*\.js/, (route) => slow.then(() => route.continue()));
  await game.button(/^Continue/).dblclick();
  release();
  await expect(page.getByText('Paused. You can still build.')).toBeVisible();

  await game.open(query);
  await game.button(/^Continue/).click();
  await expect.poll(() => game.summary()).toEqual(before);
  await page.keyboard.press('KeyP');
  await game.step(120 * 300);
  await game.button('Retry').click();
  await game.step(600);
  expect(await game.summary()).toEqual(before);
});

async function dropFile(page, ...file) {
  const dataTransfer = await page.evaluateHandle(([content, name, type]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], name, { type }));
    return transfer;
  }, file);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a file held over the page is invited until it leaves or lands, and dragged text is not', async ({
  game,
  page,
}) => {
  await game.open('mode=classic');
  const cdp = await page.context().newCDPSession(page);
  const file = { items: [], files: [resolve('package.json')], dragOperationsMask: 1 };
  const text = { items: [{ mimeType: 'text/plain', data: 'tide' }], dragOperationsMask: 1 };
  const drag = async (data, ...types) => {
    for (const type of types) await cdp.send('Input.dispatchDragEvent', { type, x: 600, y: 200, data });
  };
  const cue = () => page.evaluate(() => getComputedStyle(document.body, '::after').content);

  await drag(text, 'dragEnter', 'dragOver');
  expect(await cue()).toBe('none');
  await drag(text, 'dragCancel');
  await drag(file, 'dragEnter', 'dragOver');
  await expect.poll(cue).toBe('"Drop the file to open it"');
  await page.dispatchEvent('#field', 'dragleave');
  expect(await cue()).toBe('none');
  await drag(file, 'dragOver');
  await expect.poll(cue).not.toBe('none');
  await drag(file, 'drop');
  await expect(page.getByRole('alert')).toContainText('“package.json” isn’t a Beaconhold replay');
  expect(await cue()).toBe('none');

  await test.step('it may land as it enters another element', async () => {
    await game.button('Dismiss').click();
    await drag(file, 'dragEnter', 'dragOver');
    const { x, y } = await game.button('Start').boundingBox();
    await cdp.send('Input.dispatchDragEvent', { type: 'drop', x: x + 9, y: y + 9, data: file });
    await expect(page.getByRole('alert')).toContainText('“package.json”');
  });

  await game.button('Start').click();
  await page.locator('.hud').waitFor();
  await drag(file, 'dragEnter', 'dragOver');
  await expect(game.button('Resume')).toBeVisible();
  await drag(file, 'dragCancel');
  await page.mouse.move(300, 300);
  await expect.poll(cue).toBe('none');
});

test('a profile that is dropped on Settings is merged, once, and elsewhere it is not', async ({ game, page }) => {
  const drop = () =>
    dropFile(page, JSON.stringify({ ...NEW_PROFILE, siege: { ...NEW_PROFILE.siege, gold: 70 } }), 'a.json');
  const gold = () => page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile'))?.siege.gold ?? 0);
  const report = page.locator('.profile-files [role=status]');
  await game.open('mode=classic');
  await drop();
  await expect(page.getByRole('alert')).toContainText('is a profile');
  await game.button('Settings').click();
  expect(await gold()).toBe(0);
  await drop();
  await expect(report).toContainText('Merged with your profile.');
  await expect(page.getByRole('alert')).toBeEmpty();
  expect(await gold()).toBe(70);
  await game.button('Close').click();
  await game.button('Settings').click();
  await expect(report).toBeEmpty();
});

test('a result is watched, sought in, saved, and opened again by dropping it', async ({ game, page }) => {
  const query = 'mode=classic&seed=kept';
  await game.start(query);
  await game.fastForward(twinOf(query));
  const won = await game.summary();
  const tick = async () => (await game.summary()).tick;

  await game.button('Watch replay').click();
  await page.getByRole('slider', { name: 'Position' }).fill('12');
  await expect.poll(tick).toBe(12 * 120);
  await page.keyboard.press('KeyP');
  await game.step(50);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(tick).toBe(2 * 120);
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('2×');

  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Save replay').click()]);
  const text = await readFile(await download.path(), 'utf8');
  const inNode = playBack(CAMPAIGN_RULEBOOK, await readReplay(new Blob([text])));
  expect([inNode.state, CAMPAIGN_RULEBOOK.summarise(inNode.game)]).toEqual(['ended', won]);
  await page.keyboard.press('Escape');
  await expect(game.button('Next')).toBeVisible();

  const drop = (content) => dropFile(page, content, '<i>mine</i>.json');
  await drop(text.slice(0, 99));
  await expect(page.getByRole('alert')).toContainText('“<i>mine</i>.json” isn’t a Beaconhold replay');
  await drop(JSON.stringify(NEW_PROFILE));
  await expect(page.getByRole('alert')).toContainText('“<i>mine</i>.json” is a profile');
  await drop(text.replace('"seed":"kept"', '"seed":"other"'));
  await expect(page.getByText('After 0:00 this replay isn’t the game that was recorded')).toBeVisible();
  await drop(text);
  await expect(page.getByText('After 0:00')).toBeHidden();
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await expect(game.button('Play again')).toBeVisible();
  expect(await game.summary()).toEqual(won);
});

test('a replay has its radar, stands still while its bar is held, and says where it breaks off', async ({
  game,
  page,
}) => {
  await game.start('mode=classic&seed=kept');
  await game.step(2400);
  await game.open('');
  await game.button('Logbook').click();
  await game.button('Watch').click();
  await expect(page.locator('.replay .radar')).toBeVisible();
  const tick = async () => (await game.summary()).tick;
  const slider = page.getByRole('slider', { name: 'Position' });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 100, { steps: 3 });
  await expect.poll(tick).toBe(1200);
  await game.step(60);
  expect(await tick()).toBe(1200);
  await page.mouse.up();
  await expect.poll(() => game.step(1).then(tick)).toBeGreaterThan(1200);
  expect(await slider.boundingBox()).toEqual({ x, y, width, height });
  await slider.press('End');
  await expect(page.getByText('The recording ends here')).toBeVisible();

  // The bar keeps left and right from the free camera.
  for (const key of ['KeyC', 'KeyC', 'ArrowLeft']) await slider.press(key);
  await expect(page.locator('.lens')).toContainText('Free');
  await expect.poll(tick).toBe(1200);

  await page.keyboard.press('Escape');
  await game.button('Delete').press('Enter');
  await game.button('Delete for good').press('Enter');
  await expect(game.dialog('Logbook').locator(':focus')).toHaveCount(1);
});

test('a mocked gamepad finds Watch in the logbook, seeks by tenths, and comes back to it', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  await game.start('mode=classic&seed=kept');
  await game.step(1200);
  await game.open('');
  await pads.set(0, []);
  await game.button('Logbook').click();
  await expect(game.button('Watch')).toBeFocused();
  await pads.press(A);
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('max', '10');
  for (const [bumper, tick] of [
    [RB, 120],
    [RB, 240],
    [LB, 120],
  ]) {
    await pads.press(bumper);
    await expect.poll(async () => (await game.summary()).tick).toBe(tick);
  }
  await pads.press(B);
  await expect(game.button('Watch')).toBeFocused();
});

test('a run that was taken up under new rules has nothing to watch until it goes on', async ({ game, page }) => {
  await game.start('mode=classic&seed=kept');
  await game.step(1200);
  await game.open('');
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      localStorage[key] = localStorage[key].replace(/"edition":\d+/, '"edition":1');
  });
  await game.open('');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await game.button('Main menu').click();
  await game.button('Logbook').click();
  const lines = game.dialog('Logbook').getByRole('listitem');
  await expect(lines.first().getByRole('button', { name: 'Continue' })).toBeFocused();
  await expect(lines.first().getByRole('button', { name: 'Watch' })).toHaveCount(0);
  await expect(lines.first()).not.toContainText('0:00');
  await expect(lines.last()).toContainText('0:10');
  await expect(lines.last().getByRole('button', { name: 'Watch' })).toBeEnabled();
});

test.describe('on an emulated phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a replay’s bar marks the waves and hits, a tap cues one, and its buttons stay still', async ({
    game,
    page,
  }) => {
    await game.remember({ taught: true });
    await game.open('mode=siege&seed=1');
    await game.button('Start').tap();
    await game.step(200 * 120);
    const { wave } = await game.summary();
    await game.button('Watch replay').tap();
    await expect(page.locator('.track [data-mark="wave"]')).toHaveCount(wave);
    await expect(page.locator('.mark-key')).toHaveText(['Wave', 'Beacon hit']);
    const tick = async () => (await game.summary()).tick;
    const { x, y } = await page.locator('.track [data-mark="hit"]').first().boundingBox();
    await page.touchscreen.tap(x - 3, y);
    await expect.poll(tick).toBeGreaterThan(0);
    const cued = await game.summary();
    await game.step(2 * 120 - 1);
    expect((await game.summary()).health).toBe(cued.health);
    await game.step(1);
    expect((await game.summary()).health).toBeLessThan(cued.health);
    await game.button('Back 10 s').tap();
    await expect.poll(tick).toBe(cued.tick - 8 * 120);

    const lens = page.locator('.lens');
    const box = await lens.boundingBox();
    for (const camera of ['Free', 'Chase', 'Overhead']) {
      await lens.tap();
      await expect(lens).toHaveText(camera);
      expect(await lens.boundingBox()).toEqual(box);
    }
  });
});

test('text that is dropped on the title opens as what it is: a replay, or else a stage', async ({ game, page }) => {
  const drop = (content) => dropFile(page, content, 'mailed.txt', 'text/plain');
  await game.open('');
  await drop(await readFile('tests/fixtures/endless-e1-v1.replay.json', 'utf8'));
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Start')).toBeVisible();
  await drop('A shopping list');
  await expect(page.getByRole('alert')).toContainText('“mailed.txt” isn’t a Beaconhold replay, stage or profile');

  const slipped = ['stage Pond', ...Array(26).fill('.'.repeat(25))].join('\n');
  await game.button('Settings').click();
  await drop(slipped);
  await expect(page.getByRole('alert')).toContainText('“mailed.txt” seems to be a stage');
  await game.button('Close').click();
  await drop(slipped);
  await expect(page.getByText('A row has 26 tiles, and this one has 25')).toBeVisible();

  await test.step('the editor says why a text is no stage, and leaves other files to the page', async () => {
    await drop('A shopping list');
    await expect(page.getByText('26 rows of 26 letters')).toBeVisible();
    await dropFile(page, slipped, 'pond.json', 'application/json');
    await expect(page.getByText('A row has 26 tiles, and this one has 25')).toBeVisible();
    await dropFile(page, 'PNG', 'pond.png', 'image/png');
    await expect(page.getByText('“pond.png” isn’t a Beaconhold replay')).toBeVisible();
    await expect(page.locator('.notice:visible')).toHaveCount(1);
    await drop(await readFile('tests/fixtures/endless-e1-v1.replay.json', 'utf8'));
    await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  });
});
