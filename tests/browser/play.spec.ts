import { CAMPAIGN_RULES } from '../../src/app/rules';
import { nextStage } from '../../src/sim/arcade/create';
import { summarise } from '../../src/sim/summary';
import { clockOf } from '../../src/ui/text/clock';
import { expect, test, twinOf } from './fixtures';

test('a player starts, drives, shoots, pauses and resumes', async ({ game, page }) => {
  await game.open('mode=endless');
  expect(await game.summary()).toBeNull();
  await page.keyboard.press('Enter');
  expect(await game.summary()).toMatchObject({ phase: 'opening', tick: 0, lives: 3, enemiesLeft: 20 });

  await game.hold('KeyW', 60);
  expect(await game.tank()).toMatchObject({ x: 9, y: expect.closeTo(25 - 2.1), facing: 'north' });
  await game.hold('ArrowDown', 60);
  await game.hold('KeyD', 120);
  const atWall = await game.tank();
  expect(atWall.x).toBeCloseTo(11 - 0.72);

  await test.step('a tap between two ticks fires, and the broken brick lets the tank on', async () => {
    await page.keyboard.press('Space');
    await game.step(20);
    await game.hold('KeyD', 60);
    expect((await game.tank()).x).toBeCloseTo(atWall.x + 0.5);
  });

  for (const key of ['KeyP', 'Escape']) {
    const before = await game.summary();
    await page.keyboard.press(key);
    await expect(game.dialog('Paused')).toBeVisible();
    await game.hold('KeyA', 3600);
    expect(await game.summary()).toEqual(before);
    await page.keyboard.press(key);
    await game.step(1);
    expect((await game.summary()).tick).toBe(before.tick + 1);
  }

  await test.step('leaving the window pauses, and lets go of the keys', async () => {
    await page.keyboard.down('KeyA');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await game.button('Resume').click();
    const before = await game.tank();
    await game.step(30);
    expect(await game.tank()).toEqual(before);
    await page.keyboard.up('KeyA');
  });

  await test.step('keys go by position, as on an emulated AZERTY keyboard', async () => {
    await page.evaluate(() => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key: 'z', code: 'KeyW' }));
    });
    await game.step(1);
    expect((await game.tank()).facing).toBe('north');
  });

  await test.step('after a quarter orbit, up means east; C puts north up again', async () => {
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(560, 300);
    await page.mouse.up();
    await game.hold('KeyW', 1);
    expect((await game.tank()).facing).toBe('east');
    await page.keyboard.press('KeyC');
    await game.hold('KeyW', 1);
    expect((await game.tank()).facing).toBe('north');
  });
});

test('a player wins by real keys, goes on, loses and retries', async ({ game, page }) => {
  const twin = twinOf('mode=classic');
  await game.start('mode=classic');
  await game.playAsBot(twin);
  expect(await game.summary()).toEqual({ ...summarise(twin), phase: 'won' });
  const tally = game.dialog('The light holds');
  await expect(tally.getByRole('row', { name: 'Scrapper' })).toContainText(`× ${twin.players[0].kills.scrapper}`);
  await expect(tally.locator('.total .label')).toHaveText('Score');
  await expect(tally.getByText('New best')).toBeVisible();

  await game.step(1200);
  expect((await game.summary()).stage).toBe(1);
  await page.keyboard.press('Enter');
  expect(await game.summary()).toEqual({ ...summarise(nextStage(twin)), stage: 2, score: twin.score });

  await game.step(120 * 300);
  expect((await game.summary()).phase).toBe('lost');
  await expect(page.locator('.total .label')).toHaveText('All stages');
  const time = clockOf(twin.tick + (await game.summary()).tick);
  await expect(page.locator('.journey')).toHaveText(`Stages held: 1, in ${time}.`);
  await expect(game.button('Retry')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await game.summary()).toMatchObject({ phase: 'opening', stage: 2, score: 0, lives: 3, lamps: 3 });

  await test.step('the best score is kept, for this campaign alone', async () => {
    await page.reload();
    await expect(page.getByText(`Best ${twin.score.toLocaleString('en')}`)).toBeVisible();
    await page.getByRole('radio', { name: 'Endless' }).check();
    await expect(page.getByText('Best 0')).toBeVisible();
  });
});

test('a score that only equals the best is no new best', async ({ game, page }) => {
  const total = page.locator('.total');
  for (const said of [/New best$/, /Best [\d,]+$/]) {
    await game.start('mode=classic&seed=1');
    await game.fastForward(twinOf('mode=classic&seed=1'));
    await expect(total).toHaveText(said);
  }
});

test('two players share a keyboard, and a held fire key does not skip the tally', async ({ game, page }) => {
  const query = 'mode=endless&players=2&seed=pair';
  await game.start(query);
  await page.keyboard.down('KeyW');
  await game.hold('ArrowRight', 6);
  await page.keyboard.up('KeyW');
  expect((await game.summary()).players).toMatchObject([
    { x: 9, y: expect.closeTo(24.79), facing: 'north' },
    { x: expect.closeTo(17.21), y: 25, facing: 'east' },
  ]);

  await page.keyboard.press('KeyP');
  await game.restart();
  const twin = twinOf(query);
  await game.fastForward(twin, ({ announced }) => announced === 20);
  await game.playAsBot(twin);
  expect(await game.summary()).toEqual({ ...summarise(twin), phase: 'won' });
  await expect(page.getByRole('columnheader')).toHaveText(['Player 1', 'Player 2']);

  const repeatIsSwallowed = await game.button('Next').evaluate((button) => {
    const repeat = new KeyboardEvent('keydown', { code: 'Enter', repeat: true, bubbles: true, cancelable: true });
    return !button.dispatchEvent(repeat);
  });
  expect(repeatIsSwallowed).toBe(true);
  await game.button('Next').click();
  expect(await game.summary()).toMatchObject({ stage: 2, score: twin.score });
});

test('the last stage leads to the ending, and then to stage 36', async ({ game, page }) => {
  const query = 'mode=classic&stage=35&seed=1';
  await game.start(query);
  await game.fastForward(twinOf(query));
  await page.keyboard.press('Enter');
  await expect(game.dialog('Dawn')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await game.summary()).toMatchObject({ phase: 'opening', stage: 36 });
});

test('the running loop plays by itself, with sound only after a gesture', async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await page.addInitScript(() => {
    window.voices = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.voices++;
      start.apply(this, times);
    };
  });
  await game.open('mode=endless');
  await game.step(600);
  expect(await page.evaluate(() => window.voices)).toBe(0);

  await page.keyboard.press('Enter');
  await page.keyboard.down('KeyW');
  await game.setRunning(true);
  await expect.poll(async () => (await game.tank()).y).toBeLessThan(24);
  await game.setRunning(false);
  const opening = await page.evaluate(() => window.voices);
  expect(opening).toBeGreaterThan(0);
  await game.hold('KeyJ', 1);
  expect(await page.evaluate(() => window.voices)).toBeGreaterThan(opening);
});

test('a replay’s engines are turned down when its tab is hidden', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.fades = new Map();
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (target, ...times) {
      window.fades.set(this, target);
      return setTargetAtTime.call(this, target, ...times);
    };
  });
  const sounding = () => page.evaluate(() => [...window.fades.values()].filter((gain) => gain > 0).length);
  await game.start('mode=classic');
  await game.fastForward(twinOf('mode=classic'));
  await game.button('Watch replay').click();
  await game.button('Pause').waitFor();
  // The master volume and the field's bus are always up. The viewer is silent until it has checked the replay's start.
  const always = 2;
  await expect(async () => {
    await game.draw();
    expect(await sounding()).toBe(always + 1);
  }).toPass();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await sounding()).toBe(always);
});

test('a run that has scored is restarted only at a second press, which a double click is not', async ({
  game,
  page,
}) => {
  await game.start('mode=classic');
  await game.fastForward(twinOf('mode=classic'), ({ score }) => score > 0);
  const run = await game.summary();
  await page.keyboard.press('KeyP');
  await game.button('Restart stage').press('Enter');
  await expect(game.button('Lose this run?')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  // Within the page, so that no slow frame comes between the clicks.
  await game.button('Restart stage').evaluate(async (button) => {
    button.focus();
    button.click();
    await Promise.resolve();
    if (button.textContent !== 'Lose this run?') throw new Error('The first click asked nothing.');
    button.click();
  });
  expect(await game.summary()).toEqual(run);
  await game.readQuestion();
  await page.keyboard.press('Enter');
  expect(await game.summary()).toMatchObject({ tick: 0, score: 0 });
});

test('a player who shoots their own beacon is told so, at the hit and in the result', async ({ game, page }) => {
  await game.start('mode=classic&seed=a');
  await game.step(480);
  await game.hold('KeyD', 2);
  await game.hold('Space', 260);
  await expect(page.locator('.alarm')).toHaveText('You hit the beacon!');
  await game.hold('Space', 600);
  await expect(game.dialog('The beacon is out')).toContainText('Your own shell put out the last lamp.');
});

test('a supply says what it does for 5 s after it is taken', async ({ game, page }) => {
  const query = 'mode=classic&seed=a';
  await game.start(query);
  await game.fastForward(twinOf(query), ({ players }) => players[0].collected === 1);
  await game.step(599);
  await expect(page.locator('.find:not(.out)')).toHaveText('Fog bell Stops every Snuffer for 9 s.');
  await game.step(1);
  await expect(page.locator('.find:not(.out)')).toBeEmpty();
});

test('a life that a stage’s last kill earns is told of on the tally, and on no other', async ({ game, page }) => {
  const query = 'mode=classic&seed=3';
  await game.start(query);
  let twin = twinOf(query);
  for (const stage of [1, 2, 3, 4]) {
    if (stage > 1) await game.button('Next').click();
    await game.fastForward(twin);
    await expect(game.dialog('The light holds')).toBeVisible();
    await expect(page.locator('.cause')).toHaveText(stage === 4 ? [/^20,000 points One more life\./] : []);
    twin = CAMPAIGN_RULES.next(twin);
  }
});
