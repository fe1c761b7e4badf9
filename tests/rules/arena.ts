import { CLASSIC_STAGES } from '../../src/content/stages';
import { addEnemy } from '../../src/sim/arcade/arrivals';
import { createGame } from '../../src/sim/arcade/create';
import { step } from '../../src/sim/step';

export const SETUP = { mode: 'classic', stage: 1, seed: 'test', biome: 'grass', players: 1 };
export const DIRECTIONS = ['north', 'east', 'south', 'west'];
export const UNIT = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const FIRE = { direction: null, fire: true };

const ENEMY_LETTERS = { s: 'scrapper', k: 'skitter', l: 'lancer', a: 'anvil' };
const NEVER = 1e9;

export const ticks = (seconds) => Math.round(seconds * 120);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
/** The number of each of the campaign's stages, so that a new one is tested unasked. */
export const STAGE_NUMBERS = range(1, CLASSIC_STAGES.length);
export const lines = (drawing) => drawing.split(/\s+/).filter(Boolean);
export const go = (direction) => ({ direction, fire: false });
export const ofType = (events, type) => events.filter((event) => event.type === type);

/**
 * A real game on a little map, drawn from the field's north-west corner in stage notation. A tank is a 2×2 block:
 * `1` and `2` for the players, who face east, and `s`, `k`, `l` and `a` for scrapper, skitter, lancer and anvil. The
 * rest is `floor`, with the beacon, the gates and any undrawn start in their usual places.
 *
 * Enemies stand still unless `awake`. No more come, and no timed supply does, unless `wave` plays the whole stage.
 */
export function arena(drawing = '', { floor = '.', awake = false, wave = null, ...setup } = {}) {
  const tiles = range(0, 25).map(() => Array(26).fill(floor));
  for (const [y, row] of ['BBBB', 'BEEB', 'BEEB'].entries()) tiles[23 + y].splice(11, 4, ...row);
  for (const [y, row] of lines(drawing).entries()) tiles[y].splice(0, row.length, ...row.replaceAll('.', floor));

  const tanks = liftTanks(tiles, floor);
  const startOf = (letter) => tanks.find((tank) => tank.letter === letter)?.at;
  const game = createGame(
    { ...SETUP, players: startOf('2') ? 2 : 1, ...setup },
    {
      id: 'arena',
      biome: 'grass',
      wave: wave ?? [[20, 'scrapper']],
      gates: [13, 25, 1].map((x) => ({ x, y: 1 })),
      starts: [startOf('1') ?? { x: 9, y: 25 }, startOf('2') ?? { x: 17, y: 25 }],
      rows: tiles.map((row) => row.join('')),
    },
  );
  for (const player of game.players) player.facing = 'east';
  for (const { letter, at } of tanks) if (ENEMY_LETTERS[letter]) addEnemy(game, ENEMY_LETTERS[letter], at);
  if (!awake) game.effects.bell = NEVER;
  if (!wave) Object.assign(game, { phase: 'playing', tick: ticks(100), nextArrival: NEVER });
  return { game, player: game.players[0], partner: game.players[1], enemy: game.enemies[0] };
}

function liftTanks(tiles, floor) {
  const tanks = [];
  for (const [y, row] of tiles.entries()) {
    for (const [x, letter] of row.entries()) {
      if (!/[12skla]/.test(letter)) continue;
      tanks.push({ letter, at: { x: x + 1, y: y + 1 } });
      for (const line of [row, tiles[y + 1]]) line.splice(x, 2, floor, floor);
    }
  }
  return tanks;
}

/** Holds a command for each seat for one tick, and returns what happened, each event with its `tick`. */
export function tap(game, ...commands) {
  step(game, commands);
  return game.events.map((event) => ({ ...event, tick: game.tick }));
}

export function play(game, seconds, ...commands) {
  return range(1, ticks(seconds)).flatMap(() => tap(game, ...commands));
}

/** Plays until `done`, and returns the seconds that it took. */
export function secondsUntil(game, done, ...commands) {
  for (let tick = 0; tick <= ticks(120); tick++) {
    if (done()) return tick / 120;
    step(game, commands);
  }
  throw new Error(`Two minutes passed without ${done}`);
}

/** Player one fires once, and waits for the shell to end and the gun to reload. */
export function shoot(game) {
  const events = tap(game, FIRE);
  while (game.shells.some((shell) => shell.seat === 0) || game.players[0].reload > 0) {
    if (game.phase !== 'playing') break;
    events.push(...tap(game));
  }
  return events;
}

/** Puts an enemy's shell in the air. */
export function incoming(game, x, y, facing, speed = 11.2) {
  game.shells.push({ id: game.nextId++, owner: -1, seat: null, x, y, facing, speed, heavy: false, flown: 0 });
}

/** Lands an enemy's shell on a player. */
export function hit(game, player) {
  incoming(game, player.x, player.y, 'south');
  return tap(game);
}

export function lay(game, kind, { x, y }) {
  game.supplies.push({ id: game.nextId++, kind, x, y, life: ticks(25) });
}

/** Lays supplies under a player, who takes them in the next tick. */
export function take(game, player, ...kinds) {
  for (const kind of kinds) lay(game, kind, player);
  return tap(game);
}

/** Makes the enemies on the field the last of their wave. */
export function lastOfWave(game) {
  game.announced = 20;
}

/** The terrain of a part of the field, with `b` for a tile of brick that is partly gone. */
export function picture(game, width, height, left = 0, top = 0) {
  const tile = (x, y) => {
    const cells = [0, 1, 52, 53].map((offset) => game.field.cells[y * 104 + x * 2 + offset]);
    return new Set(cells).size === 1 ? cells[0] : cells.find((cell) => cell !== '.').toLowerCase();
  };
  return range(top, top + height - 1).map((y) => Array.from({ length: width }, (_, x) => tile(left + x, y)).join(''));
}

export const ring = (game) => picture(game, 4, 3, 11, 23);

export { overlaps } from '../../tools/soak/invariants';
