import { expect, test } from 'vitest';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../../src/content/siege/names';
import { buyCard, buyStage, credit, hasMedal, mayPlay, ownsCard, recordOf } from '../../../src/sim/siege/progress';

const NEW = Object.freeze({ gold: 0, stages: {}, cards: [] });
const played = (progress, stageId, tier, cleared) => credit(progress, { stageId, tier, cleared }, 0);
const open = (progress, stage) => TIER_NAMES.filter((tier) => mayPlay(progress, stage, tier));

test('only Bronze on the meadow is open at first, and each tier needs the medal before it', () => {
  expect(SIEGE_STAGE_IDS.flatMap((stage) => open(NEW, stage))).toEqual(['bronze']);
  const bronze = played(NEW, 'meadow', 'bronze', 20);
  const silver = played(bronze, 'meadow', 'silver', 30);
  expect(open(played(NEW, 'meadow', 'bronze', 19), 'meadow')).toEqual(['bronze']);
  expect(
    [bronze, silver, played(silver, 'meadow', 'gold', 40)].map((progress) => open(progress, 'meadow').at(-1)),
  ).toEqual(['silver', 'gold', 'endless']);
});

test('wave 75 of Endless earns the diamond', () => {
  const gold = { ...NEW, stages: { meadow: { medals: 3, highestWave: 40 } } };
  expect([74, 75].map((wave) => hasMedal(played(gold, 'meadow', 'endless', wave), 'meadow', 'endless'))).toEqual([
    false,
    true,
  ]);
});

test('waves pay every time and a medal once, the same wave by wave as all at once', () => {
  let stepwise = NEW;
  for (let cleared = 1; cleared <= 20; cleared++)
    stepwise = credit(stepwise, { stageId: 'meadow', tier: 'bronze', cleared }, cleared - 1);
  expect(stepwise).toEqual(played(NEW, 'meadow', 'bronze', 20));
  expect([stepwise.gold, played(stepwise, 'meadow', 'bronze', 20).gold]).toEqual([160, 200]);
  expect(recordOf(played(stepwise, 'meadow', 'bronze', 3), 'meadow')).toEqual({ medals: 1, highestWave: 20 });
});

test('first Bronze wins alone pay for each next stage', () => {
  let progress = played(NEW, 'meadow', 'bronze', 20);
  for (const stage of SIEGE_STAGE_IDS.slice(1)) {
    progress = buyStage(progress, stage);
    expect(open(progress, stage)).toEqual(['bronze']);
    progress = played(progress, stage, 'bronze', 20);
  }
});

test('nothing is bought twice, or with too little gold', () => {
  expect([buyStage({ ...NEW, gold: 99 }, 'saltmarsh'), buyCard({ ...NEW, gold: 39 }, 'chain-lightning')]).toEqual([
    null,
    null,
  ]);
  const bought = buyCard(buyStage({ ...NEW, gold: 500 }, 'saltmarsh'), 'chain-lightning');
  expect([bought.gold, ownsCard(bought, 'chain-lightning'), ownsCard(bought, 'superconductor')]).toEqual([
    360,
    true,
    false,
  ]);
  expect([
    buyStage(bought, 'saltmarsh'),
    buyStage(bought, 'meadow'),
    buyCard(bought, 'chain-lightning'),
    buyCard(bought, 'hoarfrost'),
  ]).toEqual([null, null, null, null]);
});
