import sharp from 'sharp';
import { ANIMATIONS, FRAME_SIZE } from '../../src/content/weapons/animations';
import { IDLE } from '../../src/sim/command';
import { stepSiege } from '../../src/sim/siege/step';
import { frameOf } from '../../src/sim/weapons/mount';
import { centreOf, fingersOn } from '../../tools/browser/fingers';
import { B, mockGamepads } from '../../tools/browser/gamepads';
import { expect, test, twinOf } from './fixtures';
import { inspect } from './inspection';

test.use({ deviceScaleFactor: 1 });

const statesOf = async (game) => (await game.summary()).weapons.map(({ state }) => state);
const tookCrate = ({ arsenal }) => arsenal.mounts[0] !== null;

/** The share of a frame's pixels that the page shows exactly, each as a square of `dot` of the screen's own. */
async function likeness(page, sprite, mount, dot) {
  const row = ANIMATIONS[mount.weapon].clips.findIndex(({ name }) => name === mount.state);
  const cell = { left: frameOf(mount) * FRAME_SIZE, top: row * FRAME_SIZE, width: FRAME_SIZE, height: FRAME_SIZE };
  const size = FRAME_SIZE * dot;
  const wanted = await sharp(`assets/weapons/${mount.weapon}/atlas.png`)
    .extract(cell)
    .resize(size, size, { kernel: 'nearest' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const [left, top] = await sprite.evaluate(({ firstChild }) => {
    const { x, y } = firstChild.getBoundingClientRect();
    return [x, y].map((offset) => Math.round(offset * devicePixelRatio));
  });
  const png = await page.screenshot({ style: 'body > canvas { display: none }' });
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const drawn = Array.from({ length: size * size }, (_, index) => index).filter((index) => wanted[4 * index + 3] > 0);
  const shareAt = (x, y) =>
    drawn.filter((index) => {
      const shown = (y + Math.floor(index / size)) * info.width + x + (index % size);
      return data.readUInt32BE(4 * shown) === wanted.readUInt32BE(4 * index);
    }).length / drawn.length;
  // The browser snaps a box to a pixel either side of where it is laid out.
  return Math.max(...[-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => shareAt(left + dx, top + dy))));
}

test('each seat’s key and a mocked gamepad work its weapon, and the HUD shows the simulation’s very frame', async ({
  game,
  page,
}) => {
  const query = 'mode=siege&seed=1&players=2&weapon=bit_pistol,kernel_cannon';
  const twin = twinOf(query);
  const { set } = await mockGamepads(page);
  await game.remember({ weapons: ['kernel_cannon'] });
  await game.start(query);
  const holsters = page.locator('.holster');
  const both = async (key, ticks, ...weapons) => {
    await game.hold(key, ticks);
    const commands = weapons.map((weapon) => ({ ...IDLE, weapon }));
    for (let tick = 0; tick < ticks; tick++) stepSiege(twin, commands);
  };
  const shows = (seat) =>
    expect
      .poll(() => likeness(page, holsters.nth(seat).locator('.weapon-sprite'), twin.arsenal.mounts[seat], 1))
      .toBe(1);

  await both('k', 20, true, false);
  expect(await statesOf(game)).toEqual(['fire', 'idle']);
  await expect(holsters).toHaveText([/P1 Bit Pistol.*Shots left: 7K/, /P2 Kernel Cannon.*Ready\\/]);
  await shows(0);
  await both('Backslash', 50, false, true);
  expect(await statesOf(game)).toEqual(['idle', 'charge']);
  await shows(1);

  await set(0, []);
  await set(0, [B]);
  await game.step(1);
  expect(await statesOf(game)).toEqual(['fire', 'charge']);
  await expect(holsters.locator('kbd')).toHaveText(['B', '\\']);
});

test('Classic fetches no weapon file, even from a link that asks for weapons', async ({ game, page }) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await game.open('mode=classic&weapon=kernel_cannon&arsenal=on');
  await expect(page.getByRole('alert')).toContainText('“weapon” is only for Siege');
  await expect(page.getByRole('alert')).toContainText('“arsenal” is only for Endless');
  await game.button('Start').click();
  await game.hold('k', 60);
  expect(await game.summary()).not.toHaveProperty('weapons');
  await expect(page.locator('.holsters')).toHaveCount(0);
  expect(urls.filter((url) => /\/assets\/.*(weapon|atlas|sprite|muzzle)/.test(url))).toEqual([]);
});

test.describe('on an emulated phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('Arsenal is switched on, a crate is named, a thumb fires its weapon, and the score is Arsenal’s own', async ({
    game,
    page,
  }) => {
    const twin = twinOf('mode=endless&seed=1&arsenal=on');
    const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem('beaconhold.profile')));
    const [option, button, notice] = [page.getByRole('switch'), game.button('Weapon'), page.locator('.haul')];
    await game.open('mode=endless&seed=1');
    await expect(option).not.toBeChecked();
    await option.tap();
    await expect(option).toBeChecked();
    await game.button('Start').tap();
    await expect(button).toBeDisabled();

    await game.fastForward(twin, tookCrate);
    // The bot's keys put the touch controls away.
    await page.touchscreen.tap(160, 200);
    await expect(notice).toContainText(/Fiber Optic Laser.*Tap its button/);
    await expect.poll(() => likeness(page, button.locator('.weapon-sprite'), twin.arsenal.mounts[0], 2)).toBe(1);
    await inspect(game, 'armed', ['Weapon', 'Fire', 'Pause']);

    const fingers = await fingersOn(page);
    await fingers.put(1, await centreOf(page.getByRole('application', { name: 'Drive' }), 0, -50));
    await fingers.put(2, await centreOf(button));
    await game.step(1);
    expect([await statesOf(game), (await game.tank()).facing]).toEqual([['charge'], 'north']);
    await fingers.cancel();
    await game.step(600);
    expect(await statesOf(game)).toEqual(['idle']);
    await expect(notice).toBeEmpty();

    await game.button('Pause').tap();
    await game.restart('tap');
    await game.fastForward(twinOf('mode=endless&seed=1&arsenal=on'), ({ score }) => score > 0);
    const { best, settings } = await stored();
    expect(best.arsenal).toBeGreaterThanOrEqual(Math.max(1, (await game.summary()).score));
    expect([best.endless, settings.arsenal, settings.arsenalTaught]).toEqual([0, true, true]);
  });
});

test('a crate’s lesson goes with the tank that never fired its weapon', async ({ game, page }) => {
  const query = 'mode=endless&seed=1&arsenal=on';
  await game.start(query);
  await game.fastForward(twinOf(query), tookCrate);
  await game.step(600);
  await expect(page.locator('.haul')).toContainText('Press K');
  const { lives } = await game.summary();
  // Into the enemies' way, without a shot.
  for (let turn = 0; (await game.summary()).lives === lives && turn < 200; turn++)
    await game.hold('wawd'[turn % 4], 120);
  expect(await game.summary()).toMatchObject({ lives: lives - 1 });
  await expect(page.locator('.haul')).toBeEmpty();
});
