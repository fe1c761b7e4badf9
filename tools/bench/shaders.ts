import { SIEGE_STAGE_IDS } from '../../src/content/siege/names';
import { seconds } from '../../src/content/time';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { cycle } from '../../src/sim/lists';
import { stormAge } from '../../src/sim/siege/hooks/sandstorm';
import type { Siege } from '../../src/sim/siege/state';
import type { Game } from '../../src/sim/state';
import { isOver } from '../../src/sim/step';
import { type Driver, twinOf } from '../browser/driver';
import { atMost, type Measure } from './lab';
import { checkTwin, fitDisplay, press, skim } from './live-fight';
import type { ShaderWatch } from './page/watch';
import { pageScript } from './page-script';

declare const shaderWatch: ShaderWatch;

/** Ticks between frames: shorter than an explosion. */
const GLANCE = seconds(0.25);

/** A game, and all that must happen in it, in any order, before it is left. */
export interface Outing {
  query: string;
  sights: Record<string, (game: Game) => boolean>;
}

const KILL = { kill: ({ score }: Game) => score > 0 };
const SUPPLY = { supply: ({ supplies }: Game) => supplies.length > 0 };
const BOSS = { boss: (game: Game) => (game as Siege).news.some(({ type }) => type === 'bossArrived') };
const STORM = { storm: ({ tick }: Game) => stormAge(tick) === seconds(5) };

export const OUTINGS: Record<string, Outing> = {
  classic: { query: 'mode=classic&stage=1', sights: { ...KILL, ...SUPPLY, end: isOver } },
  endless: {
    query: 'mode=endless&biome=snow&arsenal=on',
    sights: { ...KILL, weapon: ({ arsenal }) => !!arsenal?.mounts[0], end: isOver },
  },
  ...Object.fromEntries(
    SIEGE_STAGE_IDS.map((stage, index) => {
      const weapons = [0, 1].map((seat) => cycle(WEAPON_IDS, 2 * index + seat));
      const query = `mode=siege&stage=${stage}&players=2&weapon=${weapons}`;
      return [stage, { query, sights: { ...KILL, ...SUPPLY, ...BOSS, ...(stage === 'sirocco' && STORM) } }];
    }),
  ),
};

/** Shader programs linked, or first drawn with, after a stage's first frame, while the skilled bot plays it. */
export async function lateShaders(driver: Driver, { query, sights }: Outing, models: string): Promise<number> {
  const link = `${query}&seed=1&quality=high&models=${models}`;
  const costly = (): Promise<number> => driver.page.evaluate(() => shaderWatch.count());
  await driver.remember({
    stages: Object.fromEntries(SIEGE_STAGE_IDS.map((id) => [id, { medals: 0, highestWave: 0 }])),
    weapons: [...WEAPON_IDS],
  });
  await fitDisplay(driver);
  await driver.page.addInitScript(await pageScript('watch'));
  await driver.open(link);
  await press(driver, 'Start');
  await driver.draw();
  if ((await costly()) === 0) throw new Error(`${link} opened with no shader seen`);

  const unseen = new Map(Object.entries(sights));
  let lastSeen = 0;
  const seenAll = (game: Game): boolean => {
    for (const [name, sight] of unseen) if (sight(game) && unseen.delete(name)) lastSeen = game.tick;
    return unseen.size === 0 && game.tick >= lastSeen + seconds(3);
  };
  const twin = twinOf(link);
  await skim(driver, twin, seenAll, GLANCE);
  await driver.draw();
  await checkTwin(driver, twin);
  if (unseen.size > 0) throw new Error(`${link} ended with no ${[...unseen.keys()].join(' or ')}`);
  return costly();
}

export const SHADERS: Measure = {
  method:
    'Programs linked, or first drawn with, after the first frame, while the skilled bot plays a Classic stage, an ' +
    'Endless one with crates, and each Siege map to its first boss, with all twelve weapons among them. Each is ' +
    'played with both sets of models.',
  async take(lab) {
    let late = 0;
    for (const outing of Object.values(OUTINGS))
      for (const models of ['detailed', 'code'])
        late += await lab.withPage({}, (driver) => lateShaders(driver, outing, models));
    return [atMost('Shaders compiled after a stage has opened', late, 0)];
  },
};
