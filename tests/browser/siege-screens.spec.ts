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

async function inspectTower(game) {
  await tap(game, 'Cancel');
  for (const key of ['KeyE', 'Space', 'Space']) await game.page.keyboard.press(key);
  await tap(game, 'Skip');
}

/** Plays the bot's game from its start, in which it leaves the first card unpicked for a moment. */
async function earnCard(game, twin) {
  await tap(game, 'Restart stage');
  await game.fastForward(twin, ({ commander }) => commander.picks > 0);
  await tap(game, 'Cards to pick');
}

/** One line for each screen: how to get there from the one above, and the buttons that must need no scrolling. */
const SCREENS = {
  title: [() => {}, ['Start', 'Cards']],
  shop: [(game) => tap(game, 'Cards'), ['Close']],
  guide: [(game) => tap(game, 'Close', 'Guide'), ['Close']],
  stages: [(game) => tap(game, 'Close', 'Stages'), ['Close', 'Play: Meadow']],
  purchase: [(game) => tap(game, 'Buy: Sirocco'), ['Buy']],
  tiers: [(game) => tap(game, 'Close', 'Play: Meadow'), ['Start']],
  play: [(game) => tap(game, 'Start'), [...HUD, 'Skip']],
  building: [(game) => tap(game, 'Dart'), ['Build here', ...HUD]],
  inspecting: [inspectTower, ['Close', ...HUD]],
  menu: [(game) => tap(game, 'Menu'), ['Main menu']],
  offer: [earnCard, ['Close']],
  won: [(game, twin) => tap(game, 'Close').then(() => game.fastForward(twin)), ['Play Silver']],
  lost: [(game) => tap(game, 'Play Silver').then(() => game.step(seconds(400))), ['Retry']],
};

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

test('every screen of Siege fits emulated phones and a tablet, in every language, with no serious axe finding', async ({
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
