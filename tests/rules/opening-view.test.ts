import { expect, test } from 'vitest';
import { createBlindView } from '../../tools/bench/geometry/blind-view';
import { begin, playOn } from './runs';

/** How tall each enemy's hull is drawn, for its width. */
function statures(batches) {
  return batches.flatMap(({ bodies: { count, instanceMatrix } }) =>
    Array.from({ length: count }, (_, index) => {
      const matrix = instanceMatrix.array.subarray(16 * index);
      return Math.hypot(...matrix.subarray(4, 7)) / Math.hypot(...matrix.subarray(0, 3));
    }),
  );
}

test.each(['classic', 'siege'])('%s, opened in mid-fight and paused, has no enemy still rising', async (mode) => {
  const recorder = begin({ mode });
  const { game } = recorder;
  const foes = () => game.raiders ?? game.enemies;
  while (foes().length < 2) playOn(recorder, 1);
  const view = await createBlindView({ width: 320, height: 180 });
  view.open(game);
  view.draw(game, 1);
  const found = statures(Object.values(view.board?.crowd.batches ?? view.tanks.children.slice(2)));
  expect(found).toHaveLength(foes().length);
  expect(Math.min(...found)).toBeGreaterThan(0.9);
});
