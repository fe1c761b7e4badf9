import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partnerCommand } from '../../src/bots/partner';
import { siegePartnerCommand } from '../../src/bots/siege/partner';
import { WEAPON_IDS } from '../../src/content/weapons/names';
import { createGame } from '../../src/sim/arcade/create';
import { createSiege } from '../../src/sim/siege/create';
import { stepSiege } from '../../src/sim/siege/step';
import { isOver, step } from '../../src/sim/step';
import { hashGame } from '../../src/sim/summary';
import { createMount } from '../../src/sim/weapons/mount';
import { Referee } from '../../tools/balance/referee';
import { DIRECTIONS, SETUP, ticks } from './arena';

const RUNS = 6;

/** A human who drives about at random, firing or not. */
const scripts = fc.array(
  fc.record({
    direction: fc.constantFrom(null, ...DIRECTIONS),
    fire: fc.boolean(),
    held: fc.noBias(fc.integer({ min: 20, max: 160 })),
  }),
  { minLength: 30, maxLength: 30 },
);
const common = { seed: fc.string(), weapon: fc.noBias(fc.constantFrom(...WEAPON_IDS)), script: scripts };
const stages = (max) => fc.noBias(fc.integer({ min: 1, max }));

const campaigns = fc
  .record({ ...common, mode: fc.constantFrom('classic', 'endless'), stage: stages(35), cogs: stages(4) })
  .map(({ weapon, script, cogs, ...setup }) => ({
    script,
    rules: step,
    bot: partnerCommand,
    create() {
      const game = createGame({ ...SETUP, ...setup, players: 2, partner: true, arsenal: true });
      game.lives = 50;
      game.players[1].cogs = cogs - 1;
      if (game.arsenal) game.arsenal.mounts[1] = createMount(weapon);
      return game;
    },
  }));

const sieges = fc.record({ ...common, stage: stages(6) }).map(({ weapon, script, ...setup }) => ({
  script,
  rules: stepSiege,
  bot: siegePartnerCommand,
  create() {
    const siege = createSiege({
      ...SETUP,
      ...setup,
      mode: 'siege',
      players: 2,
      partner: true,
      weapons: [weapon, weapon],
    });
    return Object.assign(siege, { countdown: 1 });
  },
}));

const commandsOf = (script) => script.flatMap(({ held, ...command }) => Array(held).fill(command));

test.each([
  ['a campaign', campaigns],
  ['a siege', sieges],
])('in %s, whatever the human does, the partner harms nothing of theirs and gives no order', (_, games) => {
  let shots = 0;
  fc.assert(
    fc.property(games, ({ create, rules, bot, script }) => {
      const game = create();
      const referee = new Referee(game, rules);
      for (const human of commandsOf(script)) {
        const command = bot(game);
        if (command.orders) throw new Error('The partner gave an order');
        if (!isOver(game)) referee.step([human, command]);
      }
      shots += referee.conduct.shots;
      expect(referee.conduct).toMatchObject({ beacon: 0, wall: 0, human: 0, poached: 0 });
    }),
    { seed: 7, numRuns: RUNS, endOnFailure: true },
  );
  expect(shots).toBeGreaterThan(5 * RUNS);
});

test.each([
  ['a campaign', campaigns],
  ['a siege', sieges],
])('in %s, asking the partner changes nothing, and a copy of the game goes on to the same hash', (_, games) => {
  fc.assert(
    fc.property(
      games,
      fc.noBias(fc.integer({ min: ticks(5), max: ticks(10) })),
      ({ create, rules, bot, script }, cut) => {
        const game = create();
        const humans = commandsOf(script);
        for (const human of humans.slice(0, cut)) rules(game, [human, bot(game)]);
        const copy = JSON.parse(JSON.stringify(game));
        bot(game);
        expect(hashGame(game)).toBe(hashGame(copy));
        for (const each of [game, copy])
          for (const human of humans.slice(cut, cut + ticks(5))) rules(each, [human, bot(each)]);
        expect(hashGame(copy)).toBe(hashGame(game));
      },
    ),
    { seed: 7, numRuns: 3, endOnFailure: true },
  );
});
