import { playSiege } from '../../src/bots/siege';
import { hashGame } from '../../src/sim/summary';
import { expect, test, twinOf } from './fixtures';

test('the bot is fetched when chosen, is remembered, and leaves both sets of keys to the player', async ({
  game,
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await game.open('');
  const before = scripts.length;
  await page.getByRole('radio', { name: 'With a bot' }).check();
  await expect.poll(() => scripts.length).toBeGreaterThan(before);

  await game.open('');
  await expect(page.getByRole('radio', { name: 'With a bot' })).toBeChecked();
  await game.button('Start').click();
  await page.locator('.hud').waitFor();
  await game.hold('ArrowLeft', 2);
  expect((await game.tank()).facing).toBe('west');
  await game.hold('KeyD', 2);
  expect((await game.tank()).facing).toBe('east');
});

test('the bot plays a stage and a siege as it does in Node, and the result names it', async ({ game, page }) => {
  const stage = 'mode=classic&partner=bot';
  await game.start(stage);
  await page.locator('.hud').waitFor();
  const twin = twinOf(stage);
  await game.fastForward(twin);
  expect((await game.summary()).hash).toBe(hashGame(twin));
  await expect(page.getByRole('columnheader', { name: 'Bot' })).toBeVisible();

  const siege = 'mode=siege&partner=bot';
  await game.start(siege);
  await page.locator('.siege-hud').waitFor();
  await game.step(6500);
  const fought = playSiege(twinOf(siege), 'idle', 6500);
  expect(fought.crews[1].dealt).toBeGreaterThan(0);
  expect((await game.summary()).hash).toBe(hashGame(fought));
  await expect(page.locator('.crew')).toContainText('Bot');
});
