import { framesToShowEach, KEYS, SMALL_WINDOW } from '../../tools/bench/latency';
import { lateShaders, OUTINGS } from '../../tools/bench/shaders';
import { expect, test } from './fixtures';

test.use({ ...SMALL_WINDOW, deviceScaleFactor: 1 });

test('a turn and a shot show in the next frame, and a key that does nothing never shows', async ({ game }) => {
  game.drawn = true;
  expect(await framesToShowEach(game, ['KeyZ', ...KEYS])).toEqual([Infinity, 1, 1]);
});

for (const outing of ['classic', 'sirocco']) {
  test(`no shader is compiled in ${outing} once the stage has opened`, async ({ game }) => {
    game.drawn = true;
    expect(await lateShaders(game, OUTINGS[outing], 'detailed')).toBe(0);
  });
}
