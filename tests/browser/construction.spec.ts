import { createGame } from '../../src/sim/arcade/create';
import { emptyStage } from '../../src/sim/construction/beginnings';
import { DEFAULT_SETUP } from '../../src/sim/setup';
import { writeCustomStage } from '../../src/sim/stages/notation';
import { DRAFT_KEY } from '../../src/storage/draft';
import { PROFILE_KEY } from '../../src/storage/profile';
import { packStage } from '../../src/storage/stage-link';
import { CATALOGUES } from '../../src/ui/text/catalogues';
import { centreOf, fingersOn } from '../../tools/browser/fingers';
import { A, B, DOWN, LB, LEFT, LT, mockGamepads, RB, RIGHT, START, UP, X, Y } from '../../tools/browser/gamepads';
import { expect, test } from './fixtures';
import { inspect } from './inspection';

test.use({ deviceScaleFactor: 1 });

const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
const rowsOf = async (page) => (await stored(page, DRAFT_KEY)).stage.rows;
const count = async (page, letter) => (await rowsOf(page)).join('').split(letter).length - 1;

/** Lets the camera settle, and returns a spot near the middle of the field. */
async function spot(game, dx = 0, dy = 0) {
  await game.step(180);
  await game.draw();
  return centreOf(game.page.locator('.bench-clearing'), dx, dy);
}

test('a stage is painted by keys, a mocked gamepad and the mouse, tried, saved and kept through a reload', async ({
  game,
  page,
}) => {
  const { keyboard, mouse } = page;
  const pads = await mockGamepads(page);
  await game.open('');
  await game.button('Construction').click();
  await expect(page.getByRole('application')).toBeFocused();

  // Only the first Save asks for a name, and what is typed replaces the stock one.
  await keyboard.press('Control+s');
  await keyboard.type('Moat 3');
  await keyboard.press('Enter');
  await expect(page.locator('.bench-remarks')).toContainText('Saved as “Moat 3”');
  await expect(page.getByRole('application')).toBeFocused();

  await test.step('a dialog hands the focus back to its button', async () => {
    await game.button('Share').press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await keyboard.press('Escape');
    await expect(game.button('Share')).toBeFocused();
    await keyboard.press('Escape');
    await expect(page.getByRole('application')).toBeFocused();
  });

  // Water, mirrored, from the middle up to the edge: it cuts off nothing but the middle gate.
  for (const key of ['3', 'x', 'ArrowLeft', 'ArrowLeft']) await keyboard.press(key);
  await keyboard.down('Space');
  for (let tile = 0; tile < 12; tile++) await keyboard.press('ArrowUp');
  await keyboard.up('Space');
  for (let tile = 0; tile < 4; tile++) await keyboard.press('ArrowDown');
  expect((await rowsOf(page)).slice(12, 15)).toEqual([...Array(2).fill('..........WW..WW..........'), '.'.repeat(26)]);

  await pads.set(0, []);
  for (const down of [[A], [A, RIGHT], []]) await pads.set(0, down);
  expect((await rowsOf(page))[4]).toBe('..........WWWWWW..........');
  await expect(page.locator('.bench-warnings')).toContainText('cuts off gate 1.');
  await pads.press(RB);
  await expect(game.button('Bushes')).toHaveAttribute('aria-pressed', 'true');
  // A phone has room for one line, which goes to a new tool for a moment, and then back to the warning.
  await expect(page.locator('.first-warning')).toHaveCount(0);
  await expect(page.locator('.first-warning')).toHaveCount(1);

  await mouse.click(...(await spot(game, -70)));
  expect(await count(page, 'F')).toBe(8);

  await pads.press(START);
  await game.step(120);
  expect(await game.summary()).toMatchObject({ tick: 120, enemiesLeft: 20 });
  await game.button('Back to the editor').click();
  await keyboard.press('Control+z');
  await pads.press(LT);
  expect([await count(page, 'F'), await count(page, 'W')]).toEqual([0, 56]);

  await game.button('Save').click();
  await game.button('Redo').click();
  await page.reload();
  await game.loaded();
  await expect(page.locator('.continue')).toHaveCount(0);
  await game.button('Construction').click();
  await expect(page.locator('.bench-warnings')).toContainText('cuts off gate 1.');

  await game.button('New').click();
  await page.getByRole('textbox').fill(writeCustomStage(emptyStage('Mine')).replace('...', '.m.'));
  await game.button('Read the text').click();
  await expect(page.locator('.bench-remarks')).toContainText('Line 3, column 2: “m” is no terrain');
  await game.button('Empty field').click();
  await expect(game.button('Cancel')).toBeFocused();
  await game.button('Discard').click();
  expect(await count(page, 'W')).toBe(0);
  expect((await stored(page, PROFILE_KEY)).stages).toMatchObject([{ name: 'Moat 3' }]);
});

test('a mocked gamepad alone spells a name, mends a slip and saves under it', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  const { press } = pads;
  await game.open('');
  await game.button('Construction').click();
  await game.button('Save').focus();
  await pads.set(0, []);
  await press(A);
  await press(UP, A);
  await expect(game.button('A')).toBeFocused();

  // B, a, and a slip of k. Under the letters are Capitals, Space, Erase, Clear and Done.
  const field = page.getByRole('textbox');
  await press(RIGHT, A, LEFT, A, DOWN, A);
  await expect(field).toHaveValue('Bak');
  await press(DOWN, DOWN, DOWN, RIGHT, RIGHT, A);
  await expect(field).toHaveValue('Ba');
  await press(DOWN, A);
  await expect(page.locator('.bench-remarks')).toContainText('Saved as “Ba”');

  await test.step('the letters go on from the name, and B closes them alone', async () => {
    await page.locator('.bench-card').focus();
    await press(A);
    await field.focus();
    await press(A, A, ...Array(9).fill(DOWN));
    await expect(page.locator('.letter-pad :focus')).toHaveCount(1);
    await press(B);
    await expect(field).toBeFocused();
    expect((await stored(page, DRAFT_KEY)).stage.name).toBe('Baa');
  });

  await test.step('they stop at the longest name, and none at all leaves the last', async () => {
    await press(...Array(40).fill(A));
    await expect(field).toHaveValue(`B${'a'.repeat(39)}`);
    await expect(page.locator('.letter-pad .length')).toHaveText('40 / 40');
    await inspect(game, 'letters', ['Close']);
    await game.button('Clear').focus();
    await press(A, B);
    await expect(field).toHaveValue('Baa');
  });

  await test.step('a keyboard takes over in the middle', async () => {
    await press(A, A);
    await page.keyboard.type('xy');
    await expect(field).toHaveValue('Baaaxy');
  });
});

test.describe(() => {
  test.use({ locale: 'ja-JP' });

  test('a mocked gamepad spells in kana and Latin, with its own buttons for the edits', async ({ game, page }) => {
    const { set, press } = await mockGamepads(page);
    await game.open('');
    await game.button(CATALOGUES.ja.construction.title).click();
    await page.locator('.bench-card').focus();
    await set(0, []);
    await press(A);
    const field = page.getByRole('textbox');
    await field.focus();
    await press(A, DOWN, A);
    await game.button('゛').focus();
    await press(A);
    await expect(field).toHaveValue('ざ');

    await test.step('in a short window the edits stay in sight, and the letters under them in reach', async () => {
      const usual = page.viewportSize();
      await page.setViewportSize({ width: 568, height: 320 });
      await game.button('あ').focus();
      await press(DOWN, DOWN, DOWN, DOWN);
      await expect(game.button('ら')).toBeInViewport();
      const [name, edits] = [await field.boundingBox(), await page.locator('.letter-pad .edits').boundingBox()];
      expect(edits.y).toBeGreaterThan(name.y + name.height - 2);
      await press(UP, UP, UP, UP);
      await expect(game.button('あ')).toBeFocused();
      await page.setViewportSize(usual);
      await game.button('゛').focus();
    });

    // Latin has no letter in that place, so the focus goes to its first.
    await press(RB, RB, A, Y, A, LB, A, A, X);
    await expect(field).toHaveValue('ざa AA');
    await press(START);
    await expect(field).toBeFocused();
    expect((await stored(page, DRAFT_KEY)).stage.name).toBe('ざa AA');
    await press(A);
    await inspect(game, 'kana', ['決定']);
  });
});

test.describe('on an emulated phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a link’s page names the game, and its stage is played with a bot that is chosen there', async ({
    game,
    page,
  }) => {
    await game.visit(`quality=low&models=code&seed=1&custom=${await packStage(emptyStage('Ours'))}`);
    await expect(page.locator('.gift')).toContainText('Beaconhold');
    await page.getByRole('radio', { name: 'With a bot' }).tap();
    await game.button('Play').tap();
    await expect(page.locator('.hud')).toBeVisible();
    const start = await game.tank(1);
    await game.step(900);
    expect(await game.tank(1)).not.toEqual(start);
  });

  test('a finger that lands just beside a gate drags it, and adds none', async ({ game, page }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    const fingers = await fingersOn(page);
    const gates = async () => (await stored(page, DRAFT_KEY)).stage.gates;
    await game.open('');
    await game.button('Construction').tap();
    await game.button('Gates').tap();
    const [x, y] = await spot(game);
    await page.touchscreen.tap(x, y);
    const added = (await gates())[3];
    await game.draw();
    await fingers.put(0, [x - 13, y - 10]);
    await fingers.put(0, [x + 50, y - 10]);
    await fingers.lift(0);
    expect(await gates()).toHaveLength(4);
    expect((await gates())[3].x).toBeGreaterThan(added.x + 3);
  });

  test('several pasted stages come into view, with the first in focus', async ({ game, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await game.open('');
    await game.button('Construction').tap();
    await game.button('New').tap();
    await page.getByRole('textbox').fill(['One', 'Two'].map((name) => writeCustomStage(emptyStage(name))).join('\n'));
    await game.button('Read the text').tap();
    await expect(game.button('One')).toBeFocused();
    await expect(page.getByRole('heading', { name: 'Choose one of the imported stages' })).toBeInViewport();
  });

  test('a link’s stage is played for no record, kept and edited, and each screen fits', async ({ game, page }) => {
    const stage = emptyStage('<b>灯台</b> & co, on the long road to it');
    await game.visit(`quality=low&models=code&seed=1&custom=${await packStage(stage)}`);
    await expect(page.getByRole('heading', { name: stage.name })).toBeVisible();
    await inspect(game, 'link', ['Play', 'Edit', 'Keep']);

    await game.button('Play').tap();
    await game.fastForward(createGame({ ...DEFAULT_SETUP, seed: '1', custom: stage }));
    expect((await game.summary()).score).toBeGreaterThan(0);
    await expect(page.locator('.total')).toHaveText(/^Score[\d,]+$/);
    await game.button('Keep').tap();
    expect(await stored(page, PROFILE_KEY)).toMatchObject({
      best: { classic: 0 },
      cleared: { classic: [] },
      stages: [stage],
    });

    await game.button('Edit').tap();
    await game.button('Ice').tap();
    const fingers = await fingersOn(page);
    await fingers.put(0, await spot(game, -40));
    await fingers.put(0, await centreOf(page.locator('.bench-clearing'), 40));
    await fingers.lift(0);
    expect(await count(page, 'I')).toBeGreaterThan(12);

    await inspect(game, 'editor', ['Play', 'Brick', 'Undo', 'Share']);
    await page.getByTitle('Stage details').tap();
    await inspect(game, 'details', ['Close']);

    await page.getByRole('textbox').fill('My stage');
    await game.button('Close').tap();
    await game.button('Save').tap();
    await inspect(game, 'naming', ['Close']);
    await page.getByRole('textbox').fill('岬');
    await page.getByRole('dialog').getByRole('button', { name: 'Save' }).tap();
    expect((await stored(page, PROFILE_KEY)).stages.map(({ name }) => name)).toEqual(['岬', stage.name]);
  });
});

test('the key that leads from a trial back to the editor does nothing under a sheet', async ({ game, page }) => {
  await game.open('');
  await game.button('Construction').click();
  await game.button('Play').click();
  await game.step(5);
  await page.keyboard.press('Escape');
  await game.button('Settings').click();
  await page.keyboard.press('KeyE');
  await game.button('Close').click();
  await expect(game.button('Resume')).toBeVisible();
  await page.keyboard.press('KeyE');
  await expect(page.locator('.bench')).toBeVisible();
});

test('the wave’s button opens the stage’s details with the focus on the wave, and has it back', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open('');
  await game.button('Construction').click();
  await page.locator('.bench-wave').press('Enter');
  await expect(page.locator('.bench-kinds [aria-pressed="true"]')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.bench-wave')).toBeFocused();
  await page.locator('.bench-card').press('Enter');
  await expect(game.button('Close')).toBeFocused();
});

test('closing the letters at a first save leaves a mocked gamepad on Save', async ({ game, page }) => {
  const pads = await mockGamepads(page);
  await game.open('');
  await game.button('Construction').click();
  await game.button('Save').focus();
  await pads.set(0, []);
  await pads.press(A, UP, A);
  await expect(game.button('A')).toBeFocused();
  await pads.press(A, B);
  await expect(page.locator('.bench-dialog .main')).toBeFocused();
  await pads.press(A);
  await expect(page.locator('.bench-remarks')).toContainText('Saved as “A”');
});

test('a saved stage is renamed in its place, unless the name is taken or the player backs out', async ({
  game,
  page,
}) => {
  const { keyboard } = page;
  const names = page.locator('.bench-shelf b');
  await game.open('');
  await game.button('Construction').click();
  await expect(page.getByRole('application')).toBeFocused();
  await keyboard.press('Control+s');
  await keyboard.type('Moat');
  await keyboard.press('Enter');
  await page.locator('.bench-card').click();
  await page.getByRole('textbox').fill('Quay');
  await keyboard.press('Enter');
  await game.button('Save').click();
  await game.button('Open').click();
  await expect(names).toHaveText(['Quay', 'Moat']);

  const rename = page.getByRole('button', { name: 'Rename' }).last();
  await rename.press('Enter');
  await keyboard.type('Quay ');
  await keyboard.press('Enter');
  await expect(page.locator('.naming .refusal')).toHaveText('That name is taken');
  await expect(page.locator('.naming b')).toHaveText('Moat');
  await keyboard.type('2');
  await keyboard.press('Escape');
  await expect(rename).toBeFocused();
  await expect(names).toHaveText(['Quay', 'Moat']);

  await rename.dblclick();
  await keyboard.type('灯台');
  // Synthetic: the keys that end a composition, which Safari sends once it is over.
  for (const key of ['Enter', 'Escape'])
    await page.getByRole('textbox').dispatchEvent('keydown', { key, code: key, keyCode: 229 });
  await expect(page.getByRole('textbox')).toHaveValue('灯台');
  await keyboard.press('Enter');
  await expect(rename).toBeFocused();
  await page.reload();
  await game.button('Construction').click();
  await game.button('Open').click();
  await expect(names).toHaveText(['Quay', '灯台']);

  await page.locator('.bench-shelf .remove').last().press('Enter');
  await page.locator('.asking .refusal').press('Enter');
  await expect(names).toHaveText(['Quay']);
  await expect(page.locator('.bench-shelf .remove')).toBeFocused();
});
