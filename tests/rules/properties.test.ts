import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../src/sim/arcade/create';
import { step } from '../../src/sim/step';
import { hashGame } from '../../src/sim/summary';
import { DIRECTIONS, lay, overlaps, SETUP } from './arena';

const setups = fc.record({
  mode: fc.constantFrom('classic', 'endless'),
  stage: fc.noBias(fc.integer({ min: 1, max: 40 })),
  seed: fc.string(),
  biome: fc.constantFrom('grass', 'snow', 'industrial'),
  players: fc.constantFrom(1, 2),
});
const command = fc.record({ direction: fc.constantFrom(null, ...DIRECTIONS), fire: fc.boolean() });
/** A command for each seat, held for some ticks, now and then with a supply dropped on player one. */
const moves = fc.array(
  fc.record({
    commands: fc.tuple(command, command),
    ticks: fc.noBias(fc.integer({ min: 1, max: 120 })),
    gift: fc.option(fc.constantFrom('cog', 'girder', 'battery', 'ammo', 'umbrella', 'lifebuoy', 'magnet'), { freq: 2 }),
  }),
  { minLength: 40, maxLength: 60 },
);

function perform(game, script, afterTick = () => {}) {
  for (const { commands, ticks, gift } of script) {
    if (gift) lay(game, gift, game.players[0]);
    for (let tick = 0; tick < ticks; tick++) {
      step(game, commands);
      afterTick();
    }
  }
  return game;
}

test('under random commands no hull ever overlaps a solid or another hull', () => {
  const property = fc.property(setups, moves, (setup, script) => {
    const game = createGame(setup);
    const found = [];
    perform(game, script, () => found.push(...overlaps(game)));
    expect(found.slice(0, 1)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('under random commands no shell flies diagonally, and on a map without ice no tank drives so', () => {
  const property = fc.property(setups, moves, (setup, script) => {
    const game = createGame(setup);
    const icy = game.field.cells.includes('I');
    let before = new Map();
    let diagonals = 0;
    perform(game, script, () => {
      const hulls = icy ? [] : [...game.enemies, ...game.players.filter(({ status }) => status === 'active')];
      const now = new Map([...hulls, ...game.shells].map(({ id, x, y }) => [id, { x, y }]));
      for (const [id, { x, y }] of now)
        if (before.has(id) && before.get(id).x !== x && before.get(id).y !== y) diagonals++;
      before = now;
    });
    expect(diagonals).toBe(0);
  });
  fc.assert(property, { seed: 2, numRuns: 15 });
});

test('a state copied through JSON goes on to the same hash', () => {
  const property = fc.property(setups, moves, fc.integer({ min: 0, max: 35 }), (setup, script, cut) => {
    const game = perform(createGame(setup), script.slice(0, cut));
    const copy = JSON.parse(JSON.stringify(game));
    const rest = script.slice(cut);
    expect(hashGame(perform(copy, rest))).toBe(hashGame(perform(game, rest)));
  });
  fc.assert(property, { seed: 3, numRuns: 20 });
});

test('the hash notices a hair’s move, a broken cell, one random draw and two players swapped', () => {
  const changes = [
    () => {},
    (game) => Object.assign(game.players[0], { x: game.players[0].x + 1e-9 }),
    (game) => game.field.cells.splice(game.field.cells.indexOf('B'), 1, '.'),
    (game) => game.random.state++,
    (game) => game.players.reverse(),
  ];
  const hashes = changes.map((change) => {
    const game = createGame({ ...SETUP, players: 2 });
    change(game);
    return hashGame(game);
  });
  expect(new Set(hashes).size).toBe(5);
});
