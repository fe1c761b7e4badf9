import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { seconds } from '../../src/content/time';
import { stormAge } from '../../src/sim/siege/hooks/sandstorm';
import type { Siege } from '../../src/sim/siege/state';
import { type Act, click, inTurn, press, start, wait } from './acts';
import type { Scene } from './scenes';

const MEADOW = 'mode=siege&stage=meadow';
const VETERAN = {
  gold: 95,
  stages: { meadow: { medals: 3, highestWave: 52 }, saltmarsh: { medals: 1, highestWave: 27 } },
  taught: true,
};
const EVERY_STAGE = {
  stages: Object.fromEntries(SIEGE_STAGE_IDS.map((id) => [id, { medals: 0, highestWave: 0 }])),
  taught: true,
};

const until =
  (sight: (siege: Siege) => boolean): Act =>
  (driver, twin) =>
    driver.fastForward(twin, (game) => sight(game as Siege));

const opening = inTurn(start, wait(2));
const fight = inTurn(
  start,
  until(({ wave, raiders }) => wave >= 8 && raiders.length >= 9),
);
const boss = inTurn(
  start,
  until(({ news }) => news.some(({ type }) => type === 'bossArrived')),
);
const won = inTurn(
  start,
  until(() => false),
);
const offer = inTurn(
  start,
  until(({ commander }) => commander.level >= 4 && commander.picks > 0),
  press('KeyR'),
);

/** A tower in hand over the plot ahead of the tank, and the panel of one that is built there. */
const building = inTurn(opening, press('KeyE', 'KeyW', 'KeyW', 'Space', 'KeyD'));
const inspecting = inTurn(building, press('Space', 'Space'), wait(1));

/** Keys play the scenes, so a tap brings the touch controls back. */
const tap: Act = async (driver) => {
  await driver.page.locator('.readings').tap({ position: { x: 10, y: 10 } });
  await driver.step(seconds(1));
};
const carrying: Act = async (driver) => {
  const { page } = driver;
  await page.getByRole('button', { name: 'Mortar' }).tap();
  await driver.draw();
  await page.locator('.clearing').tap({ force: true });
};

const list = click('Stages');
const MENUS = {
  title: wait(1),
  stages: list,
  purchase: inTurn(list, click('Buy: Sirocco')),
  tiers: inTurn(list, click('Play: Saltmarsh')),
  shop: click('Cards'),
  armoury: inTurn(click('Armoury'), click('Kernel Cannon'), ({ page }) => page.locator('.whole-frame').waitFor()),
  guide: click('Guide'),
};

const DESKTOP = {
  ...MENUS,
  'tiers-endless': inTurn(list, click('Play: Meadow')),
  building,
  inspecting,
  fight,
  boss: inTurn(boss, wait(1)),
  offer,
  paused: inTurn(fight, press('KeyP')),
  menu: inTurn(fight, press('KeyP', 'Escape')),
  won,
  omen: inTurn(
    start,
    until(({ omens: [omen] }) => omen?.wait === seconds(0.5)),
  ),
  lost: inTurn(start, wait(400)),
};

const HANDHELD = {
  ...MENUS,
  building: inTurn(opening, tap, carrying),
  inspecting: inTurn(inspecting, tap),
  fight: inTurn(fight, tap),
  offer,
  won,
};

const SIZES = { small: [320, 568], phone: [390, 844], sideways: [844, 390], tablet: [820, 1180] } as const;

export const SIEGE_SCENES: Record<string, Scene> = Object.fromEntries([
  ...Object.entries(DESKTOP).map(([name, act]) => [`siege-${name}`, { query: MEADOW, progress: VETERAN, act }]),
  ['siege-first-run', { query: MEADOW, act: opening }],
  ['siege-locked', { query: 'mode=siege&stage=citadel' }],
  ['siege-coop', { query: `${MEADOW}&players=2`, progress: VETERAN, act: inTurn(inspecting, press('Slash', 'Enter')) }],
  ...SIEGE_STAGE_IDS.map((id) => [
    `siege-${id}`,
    { query: `mode=siege&stage=${id}`, progress: EVERY_STAGE, act: fight },
  ]),
  ...Object.entries({ coming: 2, densest: 8, leaving: 14 }).map(([name, age]) => [
    `siege-storm-${name}`,
    {
      query: 'mode=siege&stage=sirocco',
      progress: EVERY_STAGE,
      act: inTurn(
        start,
        until(({ wave, tick }) => wave >= 6 && stormAge(tick) === seconds(age)),
      ),
    },
  ]),
  ...Object.entries({ floe: 'thawed', foundry: 'pressFell' }).map(([id, moment]) => [
    `siege-${id}-event`,
    {
      query: `mode=siege&stage=${id}`,
      progress: EVERY_STAGE,
      act: inTurn(
        start,
        until(({ wave, news }) => wave >= 5 && news.some(({ type }) => type === moment)),
        wait(0.15),
      ),
    },
  ]),
  [
    'siege-coop-small',
    {
      query: `${MEADOW}&players=2`,
      size: [900, 510],
      progress: VETERAN,
      act: inTurn(opening, press('KeyE', 'Space', 'Slash', 'Enter')),
    },
  ],
  ...['zh-CN', 'ja', 'ko'].map((lang) => [`siege-${lang}`, { query: `${MEADOW}&lang=${lang}`, act: inspecting }]),
  ...Object.entries(SIZES).flatMap(([device, size]) => [
    ...Object.entries(HANDHELD).map(([name, act]) => [
      `siege-${device}-${name}`,
      { query: MEADOW, size, touch: true, progress: VETERAN, act },
    ]),
    [`siege-${device}-first-run`, { query: MEADOW, size, touch: true, act: inTurn(start, tap) }],
  ]),
]);
