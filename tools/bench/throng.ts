import { TOWER_KINDS, TROOP_KINDS } from '../../src/content/siege/names';
import { cycle } from '../../src/sim/lists';
import { DEFAULT_SETUP, type Setup } from '../../src/sim/setup';
import { createSiege } from '../../src/sim/siege/create';
import { giveOrder } from '../../src/sim/siege/orders';
import { PLOTS, plotAt, plotCentre } from '../../src/sim/siege/plots';
import { addRaider } from '../../src/sim/siege/raiders';
import type { Siege } from '../../src/sim/siege/state';
import { wayFrom, waysOf } from '../../src/sim/siege/ways';

const TOWERS = 60;
const LEVEL = 50;
/** A wave whose raiders outlast the way under all that fire. */
const WAVE = 200;
const NEVER = 1e9;

/** A stage, the meadow unless `setup` names another, with 60 towers of all kinds, and a beacon that nothing hurts. */
export function createThrong(setup: Partial<Setup> = {}): Siege {
  const siege = createSiege({ ...DEFAULT_SETUP, mode: 'siege', tier: 'endless', ...setup });
  siege.scrap = siege.countdown = siege.effects.girder = NEVER;
  for (const plot of PLOTS.filter((each) => each % 2 === 0)) {
    if (siege.towers.length === TOWERS) break;
    if (giveOrder(siege, { type: 'build', plot, kind: cycle(TOWER_KINDS, siege.towers.length) })) continue;
    giveOrder(siege, { type: 'level', plot, levels: LEVEL - 1 });
  }
  for (const plot of PLOTS) {
    if (siege.towers.length < TOWERS)
      giveOrder(siege, { type: 'build', plot, kind: cycle(TOWER_KINDS, siege.towers.length) });
  }
  return siege;
}

/** Brings the raiders up to a count, spread along the way. */
export function topUp(siege: Siege, count: number): void {
  if (siege.raiders.length >= count) return;
  const way = wayFrom(waysOf(siege, 'light'), plotAt(cycle(siege.stage.gates, 0))).slice(0, -1);
  while (siege.raiders.length < count) {
    addRaider(siege, cycle(TROOP_KINDS, siege.sent), plotCentre(cycle(way, siege.sent++)), WAVE);
  }
}
