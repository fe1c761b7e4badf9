import { SIEGE_STAGE_IDS } from '../../../src/content/siege/names';
import { createSiege } from '../../../src/sim/siege/create';
import { giveOrder } from '../../../src/sim/siege/orders';
import { plotCentre } from '../../../src/sim/siege/plots';
import { addRaider } from '../../../src/sim/siege/raiders';
import { stepSiege } from '../../../src/sim/siege/step';
import { lines, ticks } from '../arena';

export const NEVER = 1e9;
export const plot = (column, row) => row * 13 + column;

export function setupOf({ stage = 'meadow', ...rest } = {}) {
  return {
    mode: 'siege',
    stage: SIEGE_STAGE_IDS.indexOf(stage) + 1,
    seed: 'test',
    biome: 'grass',
    players: 1,
    tier: 'bronze',
    ...rest,
  };
}

/** One straight way along the second row, with room on both sides. The tanks start out of it. */
const LANE = `
  .............
  G...........E
  .............
  .............
  .............
  .............
  .............
  ..........1.2`;

/**
 * A real siege on a plan of plots, drawn from the north-west corner. The rest is steel. No wave comes unless it is
 * called, and there is scrap to spare.
 */
export function yard(drawing = LANE, setup = {}) {
  const drawn = lines(drawing);
  const plan = Array.from({ length: 13 }, (_, row) => (drawn[row] ?? '').padEnd(13, 'S'));
  return Object.assign(createSiege(setupOf(setup), plan), { countdown: NEVER, scrap: 1e6, nextSupply: NEVER });
}

/** Builds a tower, and returns it. */
export function tower(siege, kind, column, row, level = 1) {
  const refusal = giveOrder(siege, { type: 'build', kind, plot: plot(column, row) });
  if (refusal) throw new Error(`No ${kind} at ${column}, ${row}: ${refusal}`);
  if (level > 1) giveOrder(siege, { type: 'level', plot: plot(column, row), levels: level - 1 });
  return siege.towers.at(-1);
}

/** A raider of wave 1 that keeps to the middle of the way. */
export function raider(siege, kind, column, row, more = {}) {
  return Object.assign(addRaider(siege, kind, plotCentre(plot(column, row)), 1), { lane: { x: 0, y: 0 }, ...more });
}

/** Stops all raiders, and adds one that can take a great deal. Its place is in tiles. */
export function dummy(siege, x, y, kind = 'scrapper', more = {}) {
  siege.effects.bell = NEVER;
  return Object.assign(addRaider(siege, kind, { x, y }, 1), { health: 10_000, fullHealth: 10_000, ...more });
}

export const lost = ({ health, fullHealth }) => Math.round((fullHealth - health) * 1000) / 1000;

/** Plays for some seconds, and returns the events and the news, each with its `tick`. */
export function run(siege, seconds, ...commands) {
  const happened = [];
  for (let tick = 0; tick < Math.max(1, ticks(seconds)); tick++) {
    stepSiege(siege, commands);
    for (const event of [...siege.events, ...siege.news]) happened.push({ ...event, tick: siege.tick });
  }
  return happened;
}

/** Plays until `done`, and returns the seconds that it took. */
export function until(siege, done, ...commands) {
  for (let tick = 0; tick <= ticks(600); tick++) {
    if (done()) return tick / 120;
    stepSiege(siege, commands);
  }
  throw new Error(`Ten minutes passed without ${done}`);
}

/** Lets a tower fire once, and waits for the shot to land. */
export function volley(siege, shooter) {
  const happened = run(siege, 0);
  shooter.reload = NEVER;
  while (siege.missiles.length > 0) happened.push(...run(siege, 0));
  return happened;
}

export function hold(siege, hand) {
  siege.commander.hand = hand;
  siege.refits++;
}
