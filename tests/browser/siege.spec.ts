import { CEASE_FIRE } from '../../src/app/cease-fire';
import { TOWER_KINDS } from '../../src/content/siege/names';
import { GOLD_A_WAVE } from '../../src/content/siege/rules';
import { SIEGE_STAGES } from '../../src/content/siege/stages';
import { TOWERS } from '../../src/content/siege/towers';
import { summariseSiege } from '../../src/sim/siege/summary';
import { A, B, DOWN, LB, LT, mockGamepads, RB, RIGHT, START, X } from '../../tools/browser/gamepads';
import { expect, press, test, twinOf } from './fixtures';

const MEADOW = 'mode=siege&stage=meadow&seed=1';
const SIEGE_FILE = /siege|tower-/;

const towers = async (game) => (await game.summary()).towers;
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile')).siege);

test.describe('with its script blocked at first', () => {
  test.use({ excused: /Failed to load resource/ });

  test('Siege is asked for only when it is chosen, says that it failed, and loads on another try', async ({
    game,
    page,
  }) => {
    const asked = [];
    page.on('request', (request) => SIEGE_FILE.test(new URL(request.url()).pathname) && asked.push(request.url()));
    await page.route('**/siege*.js', (route) => route.abort());
    await game.open('');
    expect(asked).toEqual([]);

    await page.getByRole('radio', { name: 'Siege' }).click();
    await expect(page.getByRole('alert')).toContainText('Siege couldn’t be loaded');
    await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
    await page.unrouteAll();
    await game.button('Try again').click();
    await expect(page.getByTitle('Stages')).toContainText('Meadow');
  });
});

test('a link can’t skip a lock, a grey Buy leaves its card open, and gold opens the stage but not its tiers', async ({
  game,
  page,
}) => {
  await game.remember({ gold: SIEGE_STAGES.saltmarsh.price });
  await game.open('mode=siege&stage=citadel');
  await expect(game.dialog('Stages').getByRole('alert')).toContainText('Citadel, which is still locked');
  expect(await game.summary()).toBeNull();

  await game.button('Buy: Citadel').click();
  await expect(game.button('Buy')).toHaveAttribute('aria-disabled', 'true');
  await press(page, 'Enter');
  await expect(game.dialog('Citadel')).toBeVisible();
  await press(page, 'Escape');
  await expect(game.button('Buy: Citadel')).toBeFocused();

  await game.button('Buy: Saltmarsh').click();
  await press(page, 'Enter');
  await expect(game.button('Play: Saltmarsh')).toBeFocused();
  expect(await stored(page)).toMatchObject({ gold: 0, stages: { saltmarsh: { medals: 0 } } });

  await press(page, 'Enter');
  await page.getByRole('button', { name: 'Silver', disabled: true }).first().click({ force: true });
  await game.button('Start').click();
  await expect.poll(() => game.summary()).toMatchObject({ stage: 'saltmarsh', tier: 'bronze' });
});

test('a mouse builds, levels and sells while paused, and is told of a refusal before and at the attempt', async ({
  game,
  page,
}) => {
  await game.start(MEADOW);
  const [x, y] = await game.middle();
  await press(page, 'KeyP');
  const { tick, scrap } = await game.summary();

  await page.getByRole('button', { name: 'Cannon' }).click();
  await page.mouse.click(x, y, { button: 'right' });
  await page.mouse.click(x, y);
  expect(await towers(game)).toEqual([]);

  // A hand that slips still builds.
  await page.getByRole('button', { name: 'Cannon' }).click();
  await page.mouse.move(x - 14, y);
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  expect(await game.summary()).toMatchObject({
    tick,
    scrap: scrap - TOWERS.cannon.price,
    towers: [{ kind: 'cannon', x: 13, y: 13 }],
  });
  await expect(page.locator('.prompt')).toContainText('Bend the route');

  await press(page, 'Escape');
  await page.mouse.click(x, y);
  await expect(page.locator('.level-card dt')).toHaveText(['Damage', 'Range', 'Shots/s']);
  await page.getByRole('button', { name: 'Max' }).click();
  expect((await towers(game))[0].level).toBeGreaterThan(2);

  await page.getByRole('button', { name: 'Sniper' }).click();
  await page.mouse.move(x + 30, y);
  await expect(page.locator('.brief')).toContainText('Not enough scrap');
  await page.mouse.click(x + 30, y);
  await expect(page.getByRole('status')).toContainText('Not enough scrap');

  await page.mouse.click(x, y);
  await page.getByRole('button', { name: 'Sell' }).click();
  expect(await game.summary()).toMatchObject({ tick, scrap, towers: [] });
  await press(page, 'Escape');
  await expect(game.dialog('Paused')).toBeVisible();

  await test.step('the menu’s cross leaves the siege paused, and Escape or P resumes it', async () => {
    await game.button('Close').click();
    await game.step(1);
    expect(await game.summary()).toMatchObject({ tick });
    await press(page, 'Escape', 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await game.step(1);
    expect(await game.summary()).toMatchObject({ tick: tick + 1 });
    await press(page, 'Escape', 'Escape', 'KeyP');
    await game.step(1);
    expect(await game.summary()).toMatchObject({ tick: tick + 2 });
    await press(page, 'Escape', 'Escape');
  });

  // In the same page, as each takes seconds to open.
  await test.step('a bot’s siege has the same hash as in Node, an offer holds it, and quitting keeps its gold', async () => {
    const twin = twinOf(MEADOW);
    await game.restart();
    await game.fastForward(twin, ({ commander, cleared }) => commander.picks > 0 && cleared > 0);
    expect(await game.summary()).toEqual(summariseSiege(twin));
    expect(await game.order({ type: 'sell', plot: 1 })).toBe('noTower');
    await expect(page.getByRole('dialog')).toBeHidden();

    await press(page, 'KeyR');
    await expect(game.dialog('Pick a card').locator('.card')).toHaveCount(3);
    await game.step(10);
    await page.waitForTimeout(CEASE_FIRE.interruption);
    await press(page, 'KeyD', 'Space');
    expect(await game.summary()).toMatchObject({ tick: twin.tick, picks: 0 });

    await press(page, 'Escape', 'Escape');
    await game.button('Main menu').click();
    expect(await stored(page)).toMatchObject({
      gold: twin.cleared * GOLD_A_WAVE,
      stages: { meadow: { highestWave: twin.cleared } },
    });
  });
});

test('in co-op one player builds by keys and the other by a mocked gamepad, at once, and their tanks stand still', async ({
  game,
  page,
}) => {
  const { set, press: push } = await mockGamepads(page);
  await game.remember({ taught: true });
  await game.start(`${MEADOW}&players=2`);
  await set(0, []);
  const { players } = await game.summary();

  await press(page, 'Slash');
  await game.hold('ArrowUp', 20);
  await push(X, A);
  await press(page, 'Enter', 'ArrowRight');
  await push(A);
  await press(page, 'Enter');
  await game.step(20);
  expect(await game.summary()).toMatchObject({
    players,
    towers: [
      { kind: 'cannon', x: players[0].x, y: players[0].y - 2 },
      { kind: 'mortar', x: players[1].x, y: players[1].y - 4 },
    ],
  });

  await push(START, A, A, RIGHT, RIGHT, RIGHT, A);
  await expect(page.getByRole('region', { name: 'Cannon' })).toContainText('Last');
  // The card has followed the level that was just bought: 10 was the damage before it.
  await expect(page.locator('.level-card dd').first()).toHaveText(/^13→16\.1$/);
  await press(page, 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter', 'Slash');
  expect(await towers(game)).toMatchObject([{ kind: 'cannon', level: 2 }]);

  await push(X, LT, RB, LB);
  await expect(game.button('Speed: 2×')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('next commander level');
  await push(B, DOWN, B, START);
  await game.step(10);
  expect(await game.summary()).toMatchObject({ wave: 1, tick: 50 });
});

test.describe('with the weapons’ sprites at their usual size', () => {
  test.use({ deviceScaleFactor: 1 });

  test('a partner’s tower on the same plot closes the bar, and both panels keep off the weapons', async ({
    game,
    page,
  }) => {
    await game.remember({ taught: true });
    await game.start(`${MEADOW}&players=2`);
    await page.setViewportSize({ width: 1280, height: 720 });
    await press(page, 'KeyE', 'Slash', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 'Space');
    await expect(page.locator('[data-cursor]')).toHaveAttribute('data-cursor', 'P1 P2');
    await press(page, 'KeyD', 'Space');
    await expect(page.getByRole('region', { name: 'Mortar' })).toHaveCount(2);
    await expect(page.locator('[data-cursor]')).toHaveCount(0);
    await expect(page.locator('.inspector[data-seat="1"]')).toContainText('Choose');
    const gap = async () => {
      const weapon = await page.locator('.holster').last().boundingBox();
      return (await page.locator('.inspector[data-seat="0"]').boundingBox()).y - weapon.y - weapon.height;
    };
    for (const height of [720, 680]) {
      await page.setViewportSize({ width: 1280, height });
      await expect.poll(gap).toBeGreaterThanOrEqual(0);
    }
  });
});

test('the mouse goes with the keyboard to player two, for as long as player one alone has a mocked gamepad', async ({
  game,
  page,
}) => {
  const { set, press: push } = await mockGamepads(page);
  const held = page.locator('.brief.held h3');
  await game.start(`${MEADOW}&players=2`);
  const middle = await game.middle();
  await page.getByRole('button', { name: /^Mortar/ }).click();
  await expect(held).toHaveText([/P1 · Mortar/]);
  await set(0, []);
  await push(X);
  await expect(held).toHaveText([/P1 · Cannon/, /P2 · Mortar/]);
  await page.mouse.click(...middle);
  expect(await towers(game)).toMatchObject([{ kind: 'mortar' }]);
  await page.mouse.click(...middle);
  await expect(page.locator('.inspector h3')).toHaveText('P2 · Mortar');
  await expect(held).toHaveText([/P1 · Cannon/]);

  await press(page, 'Escape');
  await expect(page.locator('.inspector')).toHaveCount(0);
  await expect(held).toHaveText([/P1 · Cannon/]);

  await page.mouse.click(...middle);
  await set(1, []);
  await expect(page.locator('.inspector')).toHaveCount(0);
  await page.mouse.click(...middle);
  await expect(page.locator('.inspector h3')).toHaveText('P1 · Mortar');

  await test.step('a tower that is picked from the bar in a pause goes to whoever pressed', async () => {
    await press(page, 'Escape', 'KeyP');
    await page.getByRole('button', { name: /^Sniper/ }).focus();
    for (const down of [[A], []]) await set(1, down);
    await expect(held).toHaveText([/P2 · Sniper/]);
  });
});

test('a stage’s first frame is already fitted between the panels', async ({ game }) => {
  game.drawn = true;
  await game.start(MEADOW);
  await game.step(1);
  const first = await game.picture();
  await game.step(120);
  expect(await game.differenceFrom(first)).toBeLessThan(3);
});

test('no tower’s panel covers the readings, the lesson, Call or the other player’s', async ({ game, page }) => {
  await game.start(`${MEADOW}&players=2`);
  // Player two's tower ends the first lesson, which closes that cursor.
  await press(page, 'KeyE', 'Slash', 'Enter', 'Enter', 'Space', 'Space', 'Slash');
  await expect(page.locator('.inspector')).toHaveCount(2);
  for (const [width, height] of [
    [1280, 720],
    [1280, 680],
    [1366, 625],
    [900, 510],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator('.readings, .prompt, .inspector, .build-bar, .toolbar, .call')
      .evaluateAll(async (parts) => {
        await Promise.all(parts.flatMap((part) => part.getAnimations().map(({ finished }) => finished)));
        return parts.map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() }));
      });
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes).toHaveLength(7);
    await expect(game.button(/^Call/)).toBeVisible();
    expect(
      boxes.filter((a) => boxes.some((b) => meet(a, b))).map(({ name }) => name),
      `${width}×${height}`,
    ).toEqual([]);
  }
});

test('in a short window, a panel keeps off the readings, and the partner’s hints keep to their card', async ({
  game,
  page,
}) => {
  const box = (selector) => page.locator(selector).boundingBox();
  const foot = ({ y, height }) => y + height;
  await page.setViewportSize({ width: 900, height: 560 });
  await game.start(`${MEADOW}&players=2`);
  await press(page, 'KeyE', 'Slash', 'ArrowRight', 'Enter', 'Enter', 'Space', 'Space', 'Slash');
  await expect(page.locator('.brief.held')).toContainText('P2');
  expect((await box('.inspector')).y).toBeGreaterThan(foot(await box('.readings')));
  expect(foot(await box('.brief .hints'))).toBeLessThan(foot(await box('.brief')));
});

test('a tower picked from the bar by key comes with the cursor, and 1 and 2 do nothing over an offer', async ({
  game,
  page,
}) => {
  const twin = twinOf(MEADOW);
  await game.start(MEADOW);
  await press(page, 'KeyP');
  await page.getByRole('button', { name: /^Mortar/ }).press('Enter');
  await press(page, 'Space', 'Space');
  expect(await towers(game)).toMatchObject([{ kind: 'mortar' }]);

  await game.button('Menu').click();
  await game.restart();
  await game.fastForward(twin, ({ commander }) => commander.picks > 0);
  await press(page, 'KeyR');
  await expect(game.dialog('Pick a card')).toBeVisible();
  const settings = () => page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile')).settings);
  const before = await settings();
  await press(page, before.models === 'code' ? 'Digit1' : 'Digit2');
  expect(await settings()).toEqual(before);
});

test('an offer says why it has no tower’s card, until another kind stands beside the cannons', async ({
  game,
  page,
}) => {
  const note = page.getByText('Cannons have no cards');
  await game.start(MEADOW);
  const plots = [];
  for (let plot = 0; plots.length < 3; plot++)
    if (!(await game.order({ type: 'build', plot: plot + 27, kind: 'cannon' }))) plots.push(plot + 27);
  while ((await game.summary()).picks === 0) await game.step(600);
  await press(page, 'KeyR');
  await expect(note).toBeVisible();
  await press(page, 'Escape');
  await game.order({ type: 'sell', plot: plots[0] });
  expect(await game.order({ type: 'build', plot: plots[0], kind: 'mortar' })).toBeNull();
  await press(page, 'KeyR');
  await expect(page.locator('.spread')).toContainText('Black Powder');
  await expect(note).toBeHidden();
});

test('a right click on the bar puts the tower down, and opens no menu of the browser’s', async ({ game, page }) => {
  await game.start(MEADOW);
  const mortar = page.getByRole('button', { name: /^Mortar/ });
  await mortar.click();
  await expect(mortar).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => Object.assign(window, { menu: !event.defaultPrevented })),
  );
  await mortar.click({ button: 'right' });
  await expect(mortar).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate(() => window.menu)).toBe(false);
});

test('a page opened from the menu closes to the menu, with the focus on its button', async ({ game, page }) => {
  await game.start(MEADOW);
  await press(page, 'Escape', 'Escape');
  for (const [name, closer] of [
    ['Guide', 'Escape'],
    ['Settings', 'Enter'],
  ]) {
    await game.button(name).focus();
    await press(page, 'Enter');
    await expect(game.button('Close')).toBeFocused();
    await press(page, closer);
    await expect(game.dialog('Paused')).toBeVisible();
    await expect(game.button(name)).toBeFocused();
  }
  await game.button('Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a short laptop window gives a tower’s figures before it is built, and a pulse has no target to choose', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await game.start(MEADOW);
  const [x, y] = await game.middle();
  await press(page, 'KeyP');
  await page.getByRole('button', { name: 'Frost' }).click();
  await expect(page.locator('.brief').getByText('Range', { exact: true })).toBeInViewport();
  await page.mouse.click(x, y);
  await press(page, 'Escape');
  await page.mouse.click(x, y);

  const before = await game.summary();
  expect(before.towers).toMatchObject([{ kind: 'frost' }]);
  await page.getByRole('button', { name: 'Target All', disabled: true }).click({ force: true });
  expect(await game.summary()).toEqual(before);
});

test('the guide gives each tower’s figures, and the shop marks the cards whose later copies add less', async ({
  game,
  page,
}) => {
  await game.open('mode=siege');
  await game.button('Guide').click();
  await expect(page.getByRole('listitem').filter({ hasText: /Damage.*Range.*Shots\/s/ })).toHaveCount(
    TOWER_KINDS.length,
  );
  await press(page, 'Escape');
  await page.getByRole('button', { name: 'Cards' }).click();
  const marked = page.getByRole('button', { name: 'later ones add less' });
  await expect(marked).toContainText(['Heavy Shot', 'Quick Loader', 'Grapeshot']);
  await expect(marked).toHaveCount(3);
  await page.getByRole('button', { name: 'Weak Seam' }).click();
  await expect(game.dialog('Weak Seam')).toContainText('Bosses are immune');
});
