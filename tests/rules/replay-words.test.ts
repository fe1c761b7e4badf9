import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/ui/replay/text/words';

test.each([
  [{ mode: 'classic' }, 'won', 'Victory'],
  [{ mode: 'classic' }, 'lost', 'Defeat'],
  [{ mode: 'siege', tier: 'gold' }, 'lost', 'Defeat'],
  [{ mode: 'siege', tier: 'endless' }, 'lost', 'The beacon is out'],
  [{ mode: 'siege', tier: 'endless' }, 'playing', 'Started again'],
])('a run of %o that ends as %s is listed as “%s”', (setup, phase, words) => {
  expect(outcomeOf(setup, phase)).toBe(words);
});
