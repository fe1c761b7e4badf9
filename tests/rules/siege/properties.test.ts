import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playSiege, SIEGE_BOTS } from '../../../src/bots/siege';
import { HULL } from '../../../src/content/rules';
import { SIEGE_STAGE_IDS, TOWER_KINDS } from '../../../src/content/siege/names';
import { stopsHulls } from '../../../src/content/terrain';
import { covers } from '../../../src/sim/field';
import { createSiege } from '../../../src/sim/siege/create';
import { giveOrder } from '../../../src/sim/siege/orders';
import { plotAt } from '../../../src/sim/siege/plots';
import { stepSiege } from '../../../src/sim/siege/step';
import { summariseSiege } from '../../../src/sim/siege/summary';
import { hasWay, wayFrom, waysOf } from '../../../src/sim/siege/ways';
import { run } from '../../../tools/balance/runs';
import { raidersInSolids } from '../../../tools/soak/invariants';
import { DIRECTIONS } from '../arena';
import { NEVER, setupOf, until } from './yard';

const spread = (max) => fc.noBias(fc.nat(max));
const setups = fc.record({
  stage: fc.constantFrom(...SIEGE_STAGE_IDS),
  seed: fc.string(),
  players: fc.constantFrom(1, 2),
});
const command = fc.record({ direction: fc.constantFrom(null, ...DIRECTIONS), fire: fc.boolean() });
const moves = fc.array(
  fc.record({
    commands: fc.tuple(command, command),
    ticks: spread(90),
    act: fc.constantFrom('build', 'block', 'block', 'block', 'sell', 'call'),
    kind: fc.constantFrom(...TOWER_KINDS),
    luck: spread(168),
  }),
  { minLength: 100, maxLength: 140 },
);

/** `block` builds on a raider's way, where it does most mischief. */
function orderOf(siege, { act, kind, luck }) {
  const lucky = (items) => items[luck % items.length];
  if (act === 'sell') return { type: 'sell', plot: plotAt(lucky(siege.towers) ?? siege.beacon) };
  if (act === 'call') return { type: 'call' };
  const way = wayFrom(waysOf(siege, 'light'), plotAt(lucky([...siege.raiders, ...siege.stage.gates])));
  return { type: 'build', kind, plot: act === 'block' ? lucky(way) : luck };
}

/** Deep in a run, with scrap to spare and a beacon that nothing hurts. */
function begin(setup) {
  const siege = Object.assign(createSiege(setupOf({ ...setup, tier: 'endless' })), {
    scrap: 1e5,
    wave: 27,
    cleared: 27,
    nextSupply: NEVER,
  });
  siege.effects.girder = NEVER;
  return siege;
}

function perform(siege, script, { betweenTicks = false, after = () => {} } = {}) {
  for (const move of script) {
    const [first, second] = move.commands;
    const order = orderOf(siege, move);
    if (betweenTicks) giveOrder(siege, order);
    stepSiege(siege, [betweenTicks ? first : { ...first, orders: [order] }, second]);
    for (let tick = 0; tick < move.ticks; tick++) stepSiege(siege, move.commands);
    after();
  }
  return siege;
}

test('whatever players do, gates keep a way, nothing is in a solid, and every wave ends', () => {
  fc.assert(
    fc.property(setups, moves, (setup, script) => {
      const siege = begin(setup);

      perform(siege, script, {
        after() {
          expect(siege.stage.gates.filter((gate) => !hasWay(waysOf(siege, 'heavy'), plotAt(gate)))).toEqual([]);
          expect(
            siege.players.filter(
              (tank) => tank.status === 'active' && covers(siege.field, tank, HULL.halfWidth, stopsHulls),
            ),
          ).toEqual([]);
          expect(raidersInSolids(siege)).toEqual([]);
          expect(siege.running.reduce((sum, { alive }) => sum + alive, 0)).toBe(siege.raiders.length);
        },
      });
      until(siege, () => siege.running.length === 0);
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('a copy goes on to the same hash, and so does a run whose orders came while it was paused', () => {
  fc.assert(
    fc.property(setups, moves, (setup, script) => {
      const [early, late] = [script.slice(0, 50), script.slice(50)];
      const siege = perform(begin(setup), early);
      const copy = JSON.parse(JSON.stringify(siege));
      const { hash } = summariseSiege(perform(siege, late));
      expect(summariseSiege(perform(copy, late, { betweenTicks: true })).hash).toBe(hash);
    }),
    { seed: 6, numRuns: 6 },
  );
});

test.each(SIEGE_STAGE_IDS)('on %s an idle player loses by wave 6, and a tank with no towers loses Bronze', (stage) => {
  const idle = playSiege(createSiege(setupOf({ stage })), 'idle');
  expect([idle.phase, idle.wave <= 6]).toEqual(['lost', true]);
  expect(playSiege(createSiege(setupOf({ stage })), { ...SIEGE_BOTS.skilled, towers: [] }).phase).toBe('lost');
});

test('a plain builder with nothing unlocked wins Bronze on the meadow', () => {
  expect(playSiege(createSiege(setupOf()), 'plain').phase).toBe('won');
});

test('the diamond can be earned from an empty field, even with the first weapon', () => {
  expect(run('citadel', 'endless', SIEGE_BOTS.veteran, 5)).toMatchObject({ won: true, wave: 75 });
});
