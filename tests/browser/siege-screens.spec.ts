import { seconds } from '../../src/content/time';
import { expect, test, twinOf } from './fixtures';
import { inspect } from './inspection';

const QUERY = 'mode=siege&stage=meadow&seed=1';
const HUD = ['Pause', 'Fire', 'Menu'];

const tap = (game, ...names) =>
  names.reduce(
    (before, name) => before.then(() => game.page.getByRole('button', { name }).last().tap()),
    Promise.resolve(),
  );

/** A tap previews, and a second tap or the tick builds. A tap on a tower opens its panel. */
async function buildByTouch(game) {
  const { touchscreen } = game.page;
  const towers = async () => (await game.summary()).towers;
  const [x, y] = await game.middle();
  await touchscreen.tap(x, y);
  expect(await towers()).toEqual([]);
  await touchscreen.tap(x, y);
  await touchscreen.tap(x + 40, y);
  await tap(game, 'Build here', 'Skip');
  expect(await towers()).toMatchObject([{ kind: 'dart', x: 13 }, { kind: 'dart' }]);
  await touchscreen.tap(...(await game.middle()));
}

/** Plays the bot's game from its start, in which it leaves the first card unpicked for a moment. */
async function earnCard(game, twin) {
  await game.restart('tap');
  await game.fastForward(twin, ({ commander }) => commander.picks > 0);
  await tap(game, 'Cards to pick');
}

/** One line for each screen: how to get there from the one above, and the buttons that must need no scrolling. */
const SCREENS = {
  title: [() => {}, ['Start', 'Cards']],
  armoury: [(game) => tap(game, 'Armoury', 'Kernel Cannon'), ['Buy: Kernel Cannon', 'View options', 'Close']],
  shop: [(game) => tap(game, 'Close', 'Cards'), ['Close']],
  guide: [(game) => tap(game, 'Close', 'Guide'), ['Close']],
  stages: [(game) => tap(game, 'Close', 'Stages'), ['Close', 'Play: Meadow']],
  purchase: [(game) => tap(game, 'Buy: Sirocco'), ['Buy']],
  tiers: [(game) => tap(game, 'Close', 'Play: Meadow'), ['Start']],
  play: [(game) => tap(game, 'Start'), [...HUD, 'Skip']],
  building: [(game) => tap(game, 'Dart'), ['Build here', ...HUD]],
  inspecting: [buildByTouch, ['Close', ...HUD]],
  menu: [(game) => tap(game, 'Menu'), ['Main menu']],
  offer: [earnCard, ['Close']],
  won: [(game, twin) => tap(game, 'Close').then(() => game.fastForward(twin)), ['Play Silver']],
  lost: [(game) => tap(game, 'Play Silver').then(() => game.step(seconds(200))), ['Retry']],
};

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

test('every screen of Siege fits emulated phones and a tablet, in every language, with no serious axe finding, and a finger builds', async ({
  game,
  page,
}) => {
  const twin = twinOf(QUERY);
  await game.open(QUERY);
  for (const [name, [reach, essentials]] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await reach(game, twin);
      await inspect(game, name, essentials);
      if (name === 'won') await expect(page.locator('.unseen')).toContainText('Waves cleared 20. New: Bronze medal');
    });
  }
});
