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
  const play = async (query, until) => {
    await game.start(query);
    await page.locator('.hud, .siege-hud').waitFor();
    const twin = twinOf(query);
    await game.fastForward(twin, until);
    expect((await game.summary()).hash).toBe(hashGame(twin));
  };
  await play('mode=classic&partner=bot');
  await expect(page.getByRole('columnheader', { name: 'Bot' })).toBeVisible();
  await play('mode=siege&partner=bot', ({ kills }) => kills >= 3);
  await expect(page.locator('.crew')).toContainText('Bot');
});
