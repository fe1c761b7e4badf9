import { seatBots } from '../../src/bots';
import type { Point } from '../../src/content/stage';
import { seconds } from '../../src/content/time';
import { distance } from '../../src/sim/geometry';
import type { Game } from '../../src/sim/state';
import { isOver, step } from '../../src/sim/step';
import type { Driver } from '../browser/driver';
import { type Act, click, inTurn, press, start, wait } from './acts';

export interface Scene {
  query: string;
  /** The window's width and height. */
  size?: readonly [number, number];
  /** Emulates a touch screen. */
  touch?: boolean;
  /** What the profile holds of Siege. */
  progress?: Parameters<Driver['remember']>[0];
  /** Takes the page from the title screen to the moment of the picture. */
  act?: Act;
}

/** The tick of the kill with the most going on in front of player one. */
function busiestKill(game: Game): number {
  const commands = seatBots(game, 'skilled');
  let best = { tick: 0, interest: -1 };
  while (!isOver(game)) {
    step(game, commands());
    const [player] = game.players;
    const kill = game.events.find(({ type }) => type === 'enemyDestroyed');
    if (!kill || player?.status !== 'active' || isOver(game)) continue;
    const inView = (point: Point): boolean => distance(point, player) < 10 && point.y < player.y + 3;
    const sights = [kill.at, kill.at, ...game.enemies, ...game.supplies, game.beacon].filter(inView);
    const interest = sights.length + player.y / 10;
    if (interest > best.interest) best = { tick: game.tick, interest };
  }
  return best.tick;
}

const fight: Act = async (driver, twin) => {
  const kill = busiestKill(structuredClone(twin));
  await start(driver, twin);
  await driver.fastForward(twin, ({ tick }) => tick === kill + seconds(0.14));
};

/** Plays until something is so, and a moment more. */
const until =
  (sight: (game: Game) => boolean, more: number = 0.3): Act =>
  async (driver, twin) => {
    await start(driver, twin);
    await driver.fastForward(twin, sight);
    if (isOver(twin)) throw new Error('The stage ended before the moment of the picture');
    await driver.step(seconds(more));
  };

const ahead = ({ players: [player] }: Game, things: readonly Point[]): boolean =>
  things.some((thing) => player && distance(thing, player) < 6 && thing.y < player.y);

const win: Act = async (driver, twin) => {
  await start(driver, twin);
  await driver.fastForward(twin);
  await driver.step(seconds(1));
};

/** Turns the camera to look east and pulls it back, so that the world's far side shows. */
const orbit: Act = async (driver) => {
  const { mouse } = driver.page;
  await mouse.move(500, 400);
  await mouse.down();
  await mouse.move(760, 380);
  await mouse.up();
  await mouse.wheel(0, 500);
  await driver.step(seconds(0.8));
};

const zoomIn: Act = async ({ page }) => {
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, -1000);
};

/** The bot plays by keys, so a tap brings the touch controls back. */
const tap: Act = async (driver) => {
  await driver.page.touchscreen.tap(160, 200);
  await driver.step(1);
};

const HANDHELDS = Object.entries({
  small: [320, 568],
  phone: [390, 844],
  sideways: [844, 390],
  tablet: [820, 1180],
} as const).flatMap(([device, size]) =>
  Object.entries({ title: undefined, opening: inTurn(start, tap, wait(1)), fight: inTurn(fight, tap), won: win }).map(
    ([moment, act]): [string, Scene] => [
      `${device}-${moment}`,
      { query: act ? 'mode=classic' : 'mode=endless', size, touch: true, act },
    ],
  ),
);
const tactical = inTurn(fight, press('KeyC'), wait(1.2));

/** Each biome at its opening and in a fight, through both cameras, with both sets of models. */
const BATTLEFIELDS = Object.entries({ grass: 3, snow: 18, industrial: 10 }).flatMap(([biome, stage]) =>
  Object.entries({ opening: inTurn(start, wait(1)), fight }).flatMap(([moment, act]) =>
    Object.entries({ '': act, '-tactical': inTurn(act, press('KeyC'), wait(1.2)) }).flatMap(([camera, seen]) =>
      Object.entries({ '': 'detailed', '-code': 'code' }).map(([set, models]): [string, Scene] => [
        `${biome}-${moment}${camera}${set}`,
        { query: `mode=classic&stage=${stage}&models=${models}`, act: seen },
      ]),
    ),
  ),
);

export const SCENES: Record<string, Scene> = {
  ...Object.fromEntries(BATTLEFIELDS),
  title: { query: 'mode=classic', act: wait(3) },
  'title-endless': { query: 'mode=endless&seed=foggy-tern-412&biome=snow', act: wait(3) },
  'title-bad-link': { query: 'mode=classic&stage=seven' },
  stages: { query: 'mode=classic&stage=9', act: click('Stages') },
  'stages-endless': { query: 'mode=endless', act: click('Stages') },
  guide: { query: 'mode=classic', act: click('Guide') },
  settings: { query: 'mode=classic', act: click('Settings') },
  credits: { query: 'mode=classic', act: click('Credits') },
  close: { query: 'mode=classic&players=2', act: inTurn(start, zoomIn, wait(4)) },
  coop: { query: 'mode=endless&players=2', act: fight },
  carrier: {
    query: 'mode=classic&stage=18',
    act: until(
      (game) =>
        ahead(
          game,
          game.enemies.filter(({ carrier }) => carrier),
        ),
      0,
    ),
  },
  frozen: { query: 'mode=classic&stage=4', act: until((game) => game.effects.bell > 0 && ahead(game, game.enemies)) },
  supply: { query: 'mode=classic&stage=12', act: until((game) => ahead(game, game.supplies)) },
  'coop-apart': {
    query: 'mode=classic&stage=5&players=2',
    size: [800, 600],
    act: until(({ players: [one, two] }) => !!one && !!two && distance(one, two) > 18),
  },
  orbit: { query: 'mode=classic&stage=13', act: inTurn(fight, orbit) },
  'last-stage': { query: 'mode=classic&stage=35&players=2', act: tactical },
  'low-quality': { query: 'mode=classic&stage=3&quality=low', act: fight },
  paused: { query: 'mode=classic', act: inTurn(fight, press('KeyP')) },
  won: { query: 'mode=classic&players=2', act: win },
  lost: { query: 'mode=classic&stage=2', act: inTurn(start, wait(120)) },
  ending: { query: 'mode=classic&stage=35&seed=1', act: inTurn(win, press('Enter')) },
  'title-ja': { query: 'mode=endless&lang=ja' },
  'guide-zh-CN': { query: 'mode=classic&lang=zh-CN', act: inTurn(press('Tab'), press('Enter')) },
  'won-ko': { query: 'mode=classic&players=2&lang=ko', act: win },
  ...Object.fromEntries(HANDHELDS),
};
