import { mockGamepads, X } from '../../tools/browser/gamepads';
import { expect, press, test } from './fixtures';

const MEADOW = 'mode=siege&stage=meadow&seed=1';

test('a lesson in co-op holds still as the players take turns, and names each one’s keys or mocked gamepad', async ({
  game,
  page,
}) => {
  const { set, press: push } = await mockGamepads(page);
  const how = page.locator('.prompt .how');
  await game.start(`${MEADOW}&players=2`);
  await expect(how).toHaveText([/^P1 · Click .*press E, and Space twice/, /^P2 · Press \/, move .* Enter twice/]);
  await set(0, []);
  await push(X);
  await expect(page.locator('.brief.held')).toBeVisible();
  await expect(how).toHaveText([/^P1 · Press X.* A/, /^P2 · .*press \/, and Enter twice/]);
  await set(1, []);
  await press(page, 'Slash');
  await expect(page.locator('.brief.held')).toHaveCount(2);
  await expect(how).toHaveText([/^Press X.* A/]);
});

test('the cursor opens on a lesson’s plot, and closes for the lesson on driving', async ({ game, page }) => {
  await game.open('mode=siege&seed=1&models=code&quality=low');
  await game.button('Start').click();
  await game.step(240);
  const lesson = page.locator('.prompt');
  for (const key of ['KeyE', 'Space', 'Space']) await page.keyboard.press(key);
  await expect(lesson).toHaveAttribute('data-lesson', 'bend');
  await expect(lesson).toContainText('Press E, then Space twice on the route');
  for (const key of ['KeyE', 'Space', 'Space']) await page.keyboard.press(key);
  await expect(lesson).toHaveAttribute('data-lesson', 'drive');
  await game.hold('KeyW', 30);
  await game.hold('Space', 30);
  await expect(lesson).toHaveAttribute('data-lesson', 'call');
});

test('two on one keyboard who follow the lessons buy no tower by mistake, and each has a turn', async ({
  game,
  page,
}) => {
  const [lesson, how] = [page.locator('.prompt'), page.locator('.prompt .how')];
  await game.start(`${MEADOW}&players=2`);
  await press(page, 'Slash', 'KeyE', 'Space', 'Space');
  await expect(lesson).toHaveAttribute('data-lesson', 'bend');
  await press(page, 'KeyE', 'Space', 'Space');
  await expect(how).toHaveText([/^P1 · Drive/, 'P2 · First press /, to stop building.']);
  const { scrap } = await game.summary();
  for (const key of ['KeyW', 'Space', 'Space']) await game.hold(key, 30);
  await press(page, 'Slash');
  await expect(how).toHaveText([/^P2 · Drive/]);
  for (const key of ['ArrowUp', 'Enter', 'Enter']) await game.hold(key, 30);
  await expect(game.button(/^Call/)).toBeVisible();
  await expect(lesson).toHaveAttribute('data-lesson', 'call');
  expect((await game.summary()).scrap).toBe(scrap);
  await press(page, 'KeyN');
  await game.hold('Backslash', 60);
  await expect(how).toHaveText([/^P1 · It is a second gun/]);
  await game.hold('KeyK', 60);
  await expect(lesson).toHaveAttribute('data-lesson', 'level');
});

test('a click on a lesson’s arrow takes up a tower, and a second builds it', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.start(MEADOW);
  const middle = await game.middle();
  const [arrow, held] = [[middle[0] - 97, middle[1] - 117], page.locator('.brief.held')];
  await page.mouse.click(...middle);
  await expect(held).toBeHidden();
  await page.mouse.click(...arrow);
  await expect(held).toContainText('Cannon');
  await page.mouse.click(...arrow);
  await expect(page.locator('.prompt')).toHaveAttribute('data-lesson', 'bend');
  await expect(page.locator('.prompt .how')).toHaveText(/^Build on the route/);
});
