import { expect, test, twinOf } from './fixtures';
import { inspect } from './inspection';

const QUERY = 'mode=classic&stage=35&seed=1';

const tap = (game, ...names) =>
  names.reduce((before, name) => before.then(() => game.button(name).tap()), Promise.resolve());
const pick = (game, name) => game.page.getByRole('radio', { name }).tap();

/** One line for each screen: how to get there from the one above, and the buttons that must need no scrolling. */
const SCREENS = {
  title: [() => {}, ['Start']],
  stages: [(game) => game.page.getByTitle('Stages').tap(), ['Close']],
  guide: [(game) => tap(game, 'Close', 'Guide'), ['Close']],
  settings: [(game) => tap(game, 'Close', 'Settings'), ['Close']],
  credits: [(game) => tap(game, 'Close', 'Credits'), ['Close']],
  play: [(game) => tap(game, 'Close', 'Start'), ['Pause', 'Fire', 'Camera']],
  paused: [(game) => tap(game, 'Pause'), ['Resume']],
  won: [(game) => tap(game, 'Resume').then(() => game.fastForward(twinOf(QUERY))), ['Next', 'Watch replay']],
  ending: [(game) => tap(game, 'Next'), ['Keep watch']],
  // Keep watch stands where Next did, so a quick tap would be half of a double one.
  lost: [
    (game) =>
      game
        .readQuestion()
        .then(() => tap(game, 'Keep watch'))
        .then(() => game.step(120 * 300)),
    ['Retry'],
  ],
  replay: [(game) => tap(game, 'Watch replay', 'Pause'), ['Play', 'Faster', 'Close']],
  logbook: [
    (game) =>
      tap(game, 'Close', 'Retry')
        .then(() => game.step(9))
        .then(() => tap(game, 'Pause', 'Main menu', 'Logbook')),
    ['Close'],
  ],
  endless: [(game) => tap(game, 'Close').then(() => pick(game, 'Endless')), ['Start']],
};

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

test('every screen fits emulated phones and a tablet, in every language, with no serious axe finding', async ({
  game,
  page,
}) => {
  await game.open(QUERY);
  for (const [name, [reach, essentials]] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await reach(game);
      await inspect(game, name, essentials);
      if (name === 'won') await expect(page.locator('[aria-live=assertive]')).toContainText('The light holds');
    });
  }
});
