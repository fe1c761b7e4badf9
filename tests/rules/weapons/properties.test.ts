import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIEGE_STAGE_IDS } from '../../../src/content/siege/names';
import { WEAPON_IDS } from '../../../src/content/weapons/names';
import { WEAPONS } from '../../../src/content/weapons/weapons';
import { createGame } from '../../../src/sim/arcade/create';
import { terrainAt } from '../../../src/sim/field';
import { createSiege } from '../../../src/sim/siege/create';
import { giveOrder } from '../../../src/sim/siege/orders';
import { stepSiege } from '../../../src/sim/siege/step';
import { step } from '../../../src/sim/step';
import { hashGame } from '../../../src/sim/summary';
import { createArsenal, readiness } from '../../../src/sim/weapons/mount';
import { DIRECTIONS, overlaps, SETUP } from '../arena';
import { NEVER, setupOf, until } from '../siege/yard';
import { firingRange, PULL } from './range';

const command = fc.record({
  direction: fc.constantFrom(null, ...DIRECTIONS),
  fire: fc.boolean(),
  weapon: fc.constantFrom(true, true, false),
});
const script = fc.array(fc.tuple(command, command), { minLength: 40, maxLength: 40 });

function perform(game, advance, moves, check = () => {}) {
  for (const commands of moves) {
    for (let tick = 0; tick < 45; tick++) advance(game, commands);
    check(game);
  }
  return game;
}

/** Plays half, copies the game through JSON, and expects both to end alike. */
function expectSameFromCopy(game, advance, moves, check) {
  const copy = JSON.parse(JSON.stringify(perform(game, advance, moves.slice(0, 20), check)));
  expect(hashGame(perform(copy, advance, moves.slice(20)))).toBe(
    hashGame(perform(game, advance, moves.slice(20), check)),
  );
}

function expectSaneMounts({ arsenal }) {
  for (const mount of arsenal.mounts.filter(Boolean)) {
    expect(mount.ammo >= 0 && mount.ammo <= WEAPONS[mount.weapon].magazine).toBe(true);
    expect(readiness(mount) >= 0 && readiness(mount) <= 1).toBe(true);
  }
}

test.each(WEAPON_IDS)('with %s in the campaign no hull overlaps, and a copy plays on alike', (weapon) => {
  fc.assert(
    fc.property(fc.string(), script, (seed, moves) => {
      const game = createGame({ ...SETUP, mode: 'endless', arsenal: true, players: 2, stage: 6, seed });
      game.arsenal = createArsenal([weapon, weapon]);
      for (const player of game.players) player.effects.umbrella = NEVER;
      perform(game, step, Array(20).fill([]));
      expectSameFromCopy(game, step, moves, (now) => {
        expect(overlaps(now)).toEqual([]);
        expectSaneMounts(now);
      });
    }),
    { seed: 7, numRuns: 1 },
  );
});

test.each(WEAPON_IDS)('with %s in Siege no raider is in a solid, and a copy plays on alike', (weapon) => {
  fc.assert(
    fc.property(fc.constantFrom(...SIEGE_STAGE_IDS), fc.string(), script, (stage, seed, moves) => {
      const siege = createSiege(setupOf({ stage, seed, players: 2, tier: 'gold', weapons: [weapon, weapon] }));
      Object.assign(siege, { wave: 17, cleared: 17 });
      for (let wave = 0; wave < 3; wave++) giveOrder(siege, { type: 'call' });
      siege.effects.girder = NEVER;
      // Among the raiders from the start.
      for (const tank of siege.players) tank.effects.umbrella = NEVER;
      Object.assign(siege.players[0], siege.stage.gates[0]);
      expectSameFromCopy(siege, stepSiege, moves, (now) => {
        expect(now.raiders.filter((raider) => 'SWB'.includes(terrainAt(now.field, raider)))).toEqual([]);
        expectSaneMounts(now);
      });
      expect(siege.crews[0].dealt).toBeGreaterThan(0);
    }),
    { seed: 8, numRuns: 2 },
  );
});

test.each(['combat_keyboard', 'debug_hammer', 'ddos_shotgun', 'sql_injector'])(
  "%s can't hold a wave for good",
  (weapon) => {
    const { siege, tank } = firingRange(weapon, 'G...1.......E SSSSSSSSSSSS2');
    Object.assign(siege, { wave: 38, cleared: 38, tier: 'gold' });
    tank.effects.umbrella = siege.effects.girder = NEVER;
    giveOrder(siege, { type: 'call' });
    const seconds = until(
      siege,
      () => {
        tank.facing = 'west';
        return siege.running.length === 0;
      },
      PULL,
    );
    expect(seconds).toBeLessThan(120);
  },
);
