import { TARGETINGS, TOWER_KINDS } from '../../src/content/siege/names';
import { type Command, DIRECTIONS } from '../../src/sim/command';
import { between, chance, pick, type Random } from '../../src/sim/random';
import { offerOf } from '../../src/sim/siege/cards';
import type { Order } from '../../src/sim/siege/orders';
import { PLOTS, plotAt } from '../../src/sim/siege/plots';
import { isSiege, type Siege } from '../../src/sim/siege/state';
import { wayFrom, waysOf } from '../../src/sim/siege/ways';
import type { Game } from '../../src/sim/state';

/** The chance in each tick that it changes its keys, and that it gives an order. */
const WHIM = { keys: 1 / 40, order: 1 / 90 };

/** Random commands for every seat. */
export function seatMonkeys(game: Game, random: Random): () => Command[] {
  const keys = (): Command => ({
    direction: pick(random, [null, ...DIRECTIONS]),
    fire: chance(random, 0.5),
    weapon: chance(random, 0.5),
  });
  let held = game.players.map(keys);
  return () => {
    if (chance(random, WHIM.keys)) held = game.players.map(keys);
    if (!isSiege(game) || !chance(random, WHIM.order)) return held;
    return held.with(0, { ...keys(), orders: [mischief(game, random)] });
  };
}

/** It likes to build across the raiders' way. */
function mischief(siege: Siege, random: Random): Order {
  const kind = pick(random, TOWER_KINDS);
  const way = wayFrom(waysOf(siege, 'light'), plotAt(pick(random, [...siege.raiders, ...siege.stage.gates])));
  const plot = plotAt(pick(random, [siege.beacon, ...siege.towers]));
  return pick<Order>(random, [
    { type: 'build', kind, plot: pick(random, PLOTS) },
    { type: 'build', kind, plot: pick(random, [0, ...way]) },
    { type: 'build', kind, plot: pick(random, [0, ...way]) },
    { type: 'level', plot, levels: between(random, 1, 3) },
    { type: 'target', plot, targeting: pick(random, TARGETINGS) },
    { type: 'sell', plot },
    { type: 'call' },
    ...offerOf(siege).map((card): Order => ({ type: 'pick', card })),
  ]);
}
