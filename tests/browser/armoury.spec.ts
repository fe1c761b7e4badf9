import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { FRAME_SIZE } from '../../src/content/weapons/animations';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { WEAPONS } from '../../src/content/weapons/weapons';
import { A, B, LEFT, mockGamepads, RIGHT, X } from '../../tools/browser/gamepads';
import { viewerPage } from '../../tools/weapons/viewer';
import { expect, test } from './fixtures';

test.use({ deviceScaleFactor: 1 });

test('a link can’t skip a weapon’s lock; keys buy it, a mocked gamepad gives it to player 2, and the run has it', async ({
  game,
  page,
}) => {
  const pad = await mockGamepads(page);
  // A still viewer spares the software renderer.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.remember({ gold: WEAPONS.debug_hammer.gold });
  await game.open('mode=siege&players=2&weapon=debug_hammer');
  const armoury = game.dialog('Armoury');
  await expect(armoury.getByRole('alert')).toContainText('Debug Hammer, which is still locked');
  await expect(armoury.getByRole('img', { name: 'Debug Hammer' }).locator('image')).toBeAttached();

  await expect(armoury.getByRole('button', { pressed: true, name: 'Debug Hammer' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.button('Buy: Debug Hammer')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.button('Buy')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.button('P1 Carry')).toBeFocused();

  await pad.press(LEFT);
  await expect(game.button('View options')).toBeFocused();
  await pad.press(RIGHT, RIGHT, A);
  await expect(game.button('P2 Carrying')).toBeFocused();
  await pad.press(B);
  await expect(game.button('Armoury: Bit Pistol / Debug Hammer')).toBeVisible();
  await game.button('Start').click();
  await expect
    .poll(() => game.summary())
    .toMatchObject({ weapons: [{ weapon: 'bit_pistol' }, { weapon: 'debug_hammer' }] });
  const { siege } = await page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile')));
  expect(siege).toMatchObject({ gold: 0, weapons: ['debug_hammer'], carried: ['bit_pistol', 'debug_hammer'] });
});

test('the viewer opens from disk, asks for nothing, plays, steps, and shows the atlas’s own pixels', async ({
  page,
}, info) => {
  const atlases = Object.fromEntries(WEAPON_IDS.map((id) => [id, readFileSync(`assets/weapons/${id}/atlas.png`)]));
  const muzzles = JSON.parse(readFileSync('assets/weapons/muzzles.json', 'utf8'));
  const file = pathToFileURL(info.outputPath('viewer.html'));
  writeFileSync(file, await viewerPage(atlases, muzzles));
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => /^(?!data:)/.test(request.url()) && faults.push(request.url()));
  await page.goto(file.href);
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name }).press('Enter');
  };

  await press('Kernel Cannon', 'Cooldown', 'Speed');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await press('Previous frame', 'Zoom', 'Background', 'Background');
  const frame = { left: 4 * FRAME_SIZE, top: 3 * FRAME_SIZE, width: FRAME_SIZE, height: FRAME_SIZE };
  const wanted = await sharp(atlases.kernel_cannon).extract(frame).flatten().raw().toBuffer();
  const box = await page.locator('.whole-frame').boundingBox();
  const shown = await page.screenshot({ clip: { ...box, x: Math.round(box.x), y: Math.round(box.y) } });
  expect(wanted.equals(await sharp(shown).removeAlpha().raw().toBuffer())).toBe(true);

  await press('Grip', 'Muzzle', 'Axis');
  await expect(page.locator('.marks g')).toHaveCount(3);
  await expect(page.locator('.readout')).toHaveText(
    `5/6 · 8 fps · plays once · Muzzle ${muzzles.kernel_cannon.cooldown[4].join(', ')}`,
  );
  expect(faults).toEqual([file.href]);
});

test('player two’s mocked gamepad is led to player two’s Carry, after a purchase and from the rack', async ({
  game,
  page,
}) => {
  const { set } = await mockGamepads(page);
  const confirm = async () => {
    for (const down of [[A], []]) await set(1, down);
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.remember({ gold: WEAPONS.debug_hammer.gold });
  await game.open('mode=siege&players=2&weapon=debug_hammer');
  const peg = game.dialog('Armoury').getByRole('button', { pressed: true, name: 'Debug Hammer' });
  await expect(peg).toBeFocused();
  for (const pad of [0, 1]) await set(pad, []);
  for (const next of ['Buy: Debug Hammer', 'Buy', 'P2 Carry', 'P2 Carrying']) {
    await confirm();
    await expect(game.button(next)).toBeFocused();
  }
  await peg.focus();
  await confirm();
  await expect(game.button('P2 Carrying')).toBeFocused();
  await expect(game.button('P1 Carry')).toBeVisible();
});

test('X on a mocked gamepad buys from the rack, and then carries for whoever pressed it', async ({ game, page }) => {
  const { set } = await mockGamepads(page);
  const press = async (pad, button) => {
    for (const down of [[button], []]) await set(pad, down);
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.remember({ gold: WEAPONS.debug_hammer.gold });
  await game.open('mode=siege&players=2&weapon=debug_hammer');
  await expect(game.button('Buy: Debug Hammer')).toBeVisible();
  for (const pad of [0, 1]) await set(pad, []);
  await expect(game.button('Buy: Debug Hammer').locator('.keycap')).toHaveText('X');
  await press(1, X);
  await expect(game.button('Buy')).toBeFocused();
  await press(1, A);
  await expect(game.button('P2 Carry')).toBeFocused();
  await press(0, X);
  await expect(game.button('P1 Carrying')).toBeVisible();
  await expect(game.button('P2 Carry')).toBeVisible();
  await press(1, X);
  await expect(game.button('P2 Carrying')).toBeVisible();
});

test('after a purchase, the focus returns to the door that shows the gold', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.remember({ gold: 900 });
  await game.open('mode=siege');
  await game.button('Cards').press('Enter');
  await game
    .dialog('Cards')
    .getByRole('button', { name: /Weak Seam/ })
    .press('Enter');
  await game.button('Buy').press('Enter');
  await expect(game.button('Buy')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(game.button('Cards')).toBeFocused();
  await expect(game.button('Cards')).not.toContainText('900');
});
