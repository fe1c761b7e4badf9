import { readFile } from 'node:fs/promises';
import { summarise } from '../../src/sim/summary';
import { NEW_PROFILE } from '../../src/storage/profile';
import { expect, test, twinOf } from './fixtures';

test('a won stage is marked, and goes by file to a browser that has never played', async ({ game, page }) => {
  const query = 'mode=classic&stage=2&seed=1';
  await game.start(query);
  await game.fastForward(twinOf(query));
  await game.button('Main menu').click();
  await game.button('Settings').click();
  const download = page.waitForEvent('download');
  await game.button('Export to a file').click();
  const text = await readFile(await (await download).path(), 'utf8');
  const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile')));
  expect(JSON.parse(text)).toEqual(await stored());

  await page.evaluate(() => localStorage.clear());
  await game.open('mode=classic');
  await game.button('Settings').click();
  const offer = async (content, answer) => {
    const picker = page.waitForEvent('filechooser');
    await game.button('Import a file').click();
    await (await picker).setFiles({ name: 'profile.json', mimeType: 'application/json', buffer: Buffer.from(content) });
    await expect(page.getByRole('status').filter({ hasText: answer })).toBeInViewport();
  };
  await offer(text.slice(0, -20), 'Nothing was changed.');
  expect(await stored()).toBeNull();
  await offer(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'Merged with your profile.');
  await offer(text, 'already has all');
  expect(await stored()).toEqual(JSON.parse(text));

  await game.button('Close').click();
  await page.getByTitle('Stages').click();
  await expect(page.getByRole('button', { name: /Cleared$/ })).toHaveText([/^2 /]);
});

test('the daily waits for the supplies’ models, and a copied Siege link is the same game for a new player', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/pickup-.*\.glb/, (route) => released.then(() => route.continue()));
  await game.visit('mode=endless&arsenal=on&models=detailed&quality=low');
  // Any other run starts without them.
  await game.button('Start').click();
  await game.button('Pause').click();
  await game.button('Main menu').click();
  const own = await page.getByRole('textbox').inputValue();
  await game.button('Daily').click();
  await game.button('Daily').click();
  await expect(page.getByRole('textbox')).toHaveValue(own);
  await expect(page.getByRole('switch', { name: 'Arsenal' })).toBeChecked();
  await game.button('Daily').click();
  const date = (await page.getByRole('textbox').inputValue()).replace('daily-', '');
  await game.button('Start').click();
  await expect(game.button('Loading…')).toBeVisible();
  expect(await game.summary()).toBeNull();
  release();
  await expect(game.button('Pause')).toBeVisible();
  const daily = twinOf(`daily=${date}`);
  await game.fastForward(daily, ({ supplies }) => supplies.length > 0);
  expect(await game.summary()).toEqual(summarise(daily));
  await game.button('Pause').click();
  await expect(page.getByText('Daily · Stage 1 · ')).toBeVisible();
  await game.button('Main menu').click();
  await expect(game.button('Continue Daily · Stage 1')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  const query = 'mode=siege&seed=%E7%81%AF%E5%8F%B0+%3Cb%3E%26';
  const gear = { cards: ['verdigris'], weapons: ['debug_hammer'], carried: ['debug_hammer', 'bit_pistol'] };
  const played = async () => {
    await expect.poll(() => game.summary()).not.toBeNull();
    while ((await game.summary()).phase !== 'lost') await game.step(1200);
    return game.summary();
  };
  await page.evaluate((profile) => localStorage.setItem('beaconhold.profile', JSON.stringify(profile)), {
    ...NEW_PROFILE,
    siege: { ...NEW_PROFILE.siege, ...gear },
  });
  await game.start(query);
  const sent = await played();
  await game.button('Copy challenge').click();
  await expect(page.getByText('Link copied.')).toBeInViewport();
  await expect(page.locator('.keepsakes bdi')).toHaveText('灯台 <b>&');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  await page.evaluate(() => localStorage.clear());
  await game.start(link.search.slice(1));
  expect(await played()).toEqual(sent);
  await expect(page.getByText('earns no gold or medal')).toBeVisible();
  await expect(page.getByText('cut short')).toBeHidden();

  await game.open(link.search.slice(1, link.search.indexOf('&tier')));
  await expect(page.getByRole('alert')).toContainText('This link was cut short or changed');
});
