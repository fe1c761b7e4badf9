import { MARCH } from '../../content/siege/rules';
import { stopsHulls, Terrain } from '../../content/terrain';
import type { Field } from '../field';
import { bricksIn, PLOTS, type Plot, plotAt, plotBeside, plotCentre, plotTerrain } from './plots';
import type { Siege } from './state';

/** Most raiders are `light`. A `heavy` one keeps off a river's ice, and a `climbing` one does too, but crosses towers and brick. */
export type Gait = 'light' | 'heavy' | 'climbing';

/** The cheapest way to the beacon from every plot. */
export interface Ways {
  /** The cost of entering each plot. Infinity where it can't be entered. */
  costs: readonly number[];
  /** The cost of the whole way. Infinity where there is none. */
  totals: readonly number[];
  /** The plot to go to. At the beacon, and where there is no way, it is the plot itself. */
  next: readonly Plot[];
}

const NEIGHBOURS: readonly (readonly Plot[])[] = PLOTS.map((plot) =>
  [plotBeside(plot, 0, -1), plotBeside(plot, -1, 0), plotBeside(plot, 1, 0), plotBeside(plot, 0, 1)].filter(
    (beside) => beside !== null,
  ),
);

// Only a memo: a copied siege works out the same ways again.
const memo = new WeakMap<Field, { revision: number } & Partial<Record<Gait, Ways>>>();

export function waysOf(siege: Siege, gait: Gait): Ways {
  const { field } = siege;
  let known = memo.get(field);
  if (known?.revision !== field.revision) {
    known = { revision: field.revision };
    memo.set(field, known);
  }
  known[gait] ??= findWays(costsOf(siege, gait), [plotAt(siege.beacon)]);
  return known[gait];
}

/** The ways as they would be with a tower on one more plot. */
export function waysWithout(siege: Siege, gait: Gait, plot: Plot): Ways {
  return findWays(waysOf(siege, gait).costs.with(plot, Infinity), [plotAt(siege.beacon)]);
}

/** The light raiders' ways as they will be while the river is frozen. */
export function waysOverIce(siege: Siege): Ways {
  const costs = waysOf(siege, 'light').costs.map((cost, plot) => (isRiver(siege, plot) ? MARCH.plotCost : cost));
  return findWays(costs, [plotAt(siege.beacon)]);
}

/** A keeper's ways out to the gates. Unlike a raider's they can't end at the beacon, and it can't drive through it. */
export function waysOut({ beacon, stage }: Siege, costs: readonly number[]): Ways {
  return findWays(costs.with(plotAt(beacon), Infinity), stage.gates.map(plotAt));
}

export function hasWay({ totals }: Ways, plot: Plot): boolean {
  return totals[plot] !== Infinity;
}

/** The plots from one to the beacon, both included. */
export function wayFrom({ next }: Ways, plot: Plot): Plot[] {
  const way = [plot];
  for (let at = plot; next[at] !== at; way.push(at)) at = next[at] as Plot;
  return way;
}

function costsOf(siege: Siege, gait: Gait): number[] {
  const built = new Set(siege.towers.map(plotAt));
  return PLOTS.map((plot) => {
    const terrain = plotTerrain(siege.field, plot);
    if (built.has(plot)) return gait === 'climbing' && terrain !== Terrain.steel ? MARCH.plotCost : Infinity;
    // A tower that is built and sold mends its wall for nothing, so a climber mustn't stop to shoot.
    if (terrain === Terrain.brick) return MARCH.plotCost + (gait === 'climbing' ? 0 : bricksIn(siege.field, plot));
    if (terrain === Terrain.beacon) return MARCH.plotCost;
    return stopsHulls(terrain) || (gait !== 'light' && isRiver(siege, plot)) ? Infinity : MARCH.plotCost;
  });
}

export function isRiver({ stage }: Siege, plot: Plot): boolean {
  const { x, y } = plotCentre(plot);
  return stage.rows[y]?.[x] === Terrain.water;
}

/** Dijkstra outward from the goals, with a bucket for each total. */
export function findWays(costs: readonly number[], goals: readonly Plot[]): Ways {
  const totals = PLOTS.map(() => Infinity);
  const next = [...PLOTS];
  const buckets: Plot[][] = [[...goals]];
  for (const goal of goals) totals[goal] = 0;
  for (let total = 0; total < buckets.length; total++) {
    for (const plot of buckets[total] ?? []) {
      if (totals[plot] !== total) continue;
      const through = total + (costs[plot] as number);
      for (const beside of NEIGHBOURS[plot] ?? []) {
        if (costs[beside] === Infinity || through >= (totals[beside] as number)) continue;
        totals[beside] = through;
        next[beside] = plot;
        buckets[through] ??= [];
        buckets[through].push(beside);
      }
    }
  }
  return { costs, totals, next };
}
