import { expect, test } from 'vitest';
import { outcomeOf, verdictOf } from '../../src/ui/replay/text/words';

test.each([
  [{ mode: 'classic' }, 'won', 'Victory'],
  [{ mode: 'classic' }, 'lost', 'Defeat'],
  [{ mode: 'siege', tier: 'gold' }, 'lost', 'Defeat'],
  [{ mode: 'siege', tier: 'endless' }, 'lost', 'The beacon is out'],
  [{ mode: 'siege', tier: 'endless' }, 'playing', 'Started again'],
])('a run of %o that ends as %s is listed as “%s”', (setup, phase, words) => {
  expect(outcomeOf(setup, phase)).toBe(words);
});

test.each([
  ['playing', 3, null],
  ['won', 1, 'Victory'],
  ['lost', 2, 'No tanks left'],
  ['lost', 0, 'The beacon is out'],
])('the viewer’s verdict on a game that is %s with %i lamps is %s', (phase, lamps, words) => {
  expect(verdictOf({ phase, beacon: { lamps } })).toBe(words);
});
