import { Key } from 'selenium-webdriver';
import { seconds } from '../../src/content/time';
import { DRAFT_KEY } from '../../src/storage/draft';
import { expect, test } from './fixtures';

const CHEAP = 'quality=low&models=code';

test('real keys drive and pause, and the run is continued on another page', async ({ visitor }) => {
  await visitor.open(`${CHEAP}&mode=classic&seed=1`);
  await visitor.browser.actions().sendKeys(Key.ENTER).perform();
  await visitor.find('.hud');
  await visitor.step(seconds(5));
  const [{ y }] = (await visitor.summary()).players;
  await visitor.hold('w', seconds(0.5));
  await visitor.browser.actions().sendKeys('p').perform();
  await visitor.step(seconds(1));
  const left = await visitor.summary();
  expect(left.tick).toBe(seconds(5.5));
  expect(left.players[0].y).toBeLessThan(y);

  await visitor.open(CHEAP);
  await visitor.click('Continue');
  await visitor.find('.hud');
  expect(await visitor.summary()).toEqual(left);
});

test('the mouse paints a stroke in the editor, and the draft is stored', async ({ visitor }) => {
  const water = async () => {
    const draft = JSON.parse(await visitor.page.evaluate((key) => localStorage.getItem(key), DRAFT_KEY));
    return draft?.stage.rows.join('').match(/W/g)?.length ?? 0;
  };
  await visitor.open(CHEAP);
  await visitor.click('Construction');
  await visitor.click('Water');
  await visitor.draw();
  await visitor.step(seconds(2));
  await visitor.draw();
  expect(await water()).toBe(0);
  const box = await visitor.page.evaluate(() => document.querySelector('.bench-clearing').getBoundingClientRect());
  const at = (dx) => ({ x: Math.round(box.x + box.width / 2 + dx), y: Math.round(box.y + box.height / 2) });
  await visitor.browser.actions().move(at(-40)).press().move(at(40)).release().perform();
  // A click alone would paint four tiles.
  await expect.poll(water).toBeGreaterThan(8);
});

test('after one visit, Siege starts with the host gone', async ({ visitor, host }) => {
  await visitor.visit('quality=low&models=detailed');
  await visitor.loaded();
  await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await host.close();

  await visitor.visit('quality=low&models=detailed&mode=siege');
  await visitor.loaded();
  await visitor.click('Start');
  await visitor.find('.siege-hud');
  await visitor.step(seconds(1));
  expect(await visitor.summary()).toMatchObject({ stage: 'meadow', tick: seconds(1) });
  expect(await (await visitor.find('.notices')).getText()).toBe('');
});

test("the browser's Back closes Construction's dialog, then Construction, and later pauses a fight", async ({
  visitor,
}) => {
  const shown = (selector) => visitor.page.evaluate((one) => !!document.querySelector(one), selector);
  const back = () => visitor.browser.navigate().back();
  await visitor.open(`${CHEAP}&mode=classic&seed=1`);
  await visitor.click('Construction');
  await visitor.click('Share');
  await visitor.find('.bench-dialog');
  await back();
  await expect.poll(() => shown('.bench-dialog')).toBe(false);
  await expect.poll(() => visitor.page.evaluate(() => history.state)).toBe('over');
  expect(await shown('.bench')).toBe(true);
  await back();
  await visitor.click('Start');
  await visitor.find('.hud');
  await visitor.step(10);
  await back();
  await visitor.find('[role="dialog"]');
  await visitor.step(10);
  expect((await visitor.summary()).tick).toBe(10);
});
