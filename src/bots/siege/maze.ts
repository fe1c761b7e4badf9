import { MARCH } from '../../content/siege/rules';
import { SIEGE_STAGES } from '../../content/siege/stages';
import { chance, createRandom, pick } from '../../sim/random';
import { PLOTS, type Plot, plotAt } from '../../sim/siege/plots';
import { groundFault } from '../../sim/siege/siting';
import type { Siege } from '../../sim/siege/state';
import { findWays, hasWay, isRiver, wayFrom, waysOf, waysOut } from '../../sim/siege/ways';

/** Changes that are tried, the most towers that a maze may take, and the plots of way that one has to be worth. */
const TRIES = 2500;
const MOST_TOWERS = 22;
const TOWER_COST = 0.35;

/** The way from each gate for some costs of the plots and, where the river freezes, the way over its ice too. */
export function waysToGuard(siege: Siege, costs: readonly number[]): Plot[][] {
  const freezes = SIEGE_STAGES[siege.stageId].hazard === 'freeze';
  const seasons = freezes
    ? [costs, costs.map((cost, plot) => (isRiver(siege, plot) ? MARCH.plotCost : cost))]
    : [costs];
  return seasons.flatMap((season) => {
    const ways = findWays(season, [plotAt(siege.beacon)]);
    return siege.stage.gates.map((gate) => wayFrom(ways, plotAt(gate)));
  });
}

/** Plots whose towers would make the shortest way long, found by trying small changes. Any part of it seals nothing. */
export function planMaze(siege: Siege): Plot[] {
  const random = createRandom(`maze ${siege.setup.seed}`);
  const { costs } = waysOf(siege, 'heavy');
  const sites = new Set(PLOTS.filter((plot) => !groundFault(siege, plot)));
  const survey = (maze: Plot[]): { maze: Plot[]; worth: number; onWay: Plot[] } => {
    const blocked = [...costs];
    for (const plot of maze) blocked[plot] = Infinity;
    const each = waysToGuard(siege, blocked);
    const out = waysOut(siege, blocked);
    const open = each.every((way) => way.length > 1) && siege.stage.starts.every((start) => hasWay(out, plotAt(start)));
    const length = (Math.min(...each.map((way) => way.length)) + each.flat().length / each.length) / 2;
    return {
      maze,
      worth: open ? length - TOWER_COST * maze.length : -Infinity,
      onWay: each.flat().filter((plot) => sites.has(plot)),
    };
  };

  let best = survey([]);
  let now = best;
  for (let tried = 0; tried < TRIES; tried++) {
    const dropped =
      now.maze.length === MOST_TOWERS || (now.maze.length > 0 && chance(random, 0.45)) ? pick(random, now.maze) : null;
    const added = now.onWay.length > 0 && (dropped === null || chance(random, 0.7)) ? [pick(random, now.onWay)] : [];
    const next = survey([...now.maze.filter((plot) => plot !== dropped), ...added]);
    // A wall of several towers gains nothing until its last, so small losses are let through at first.
    if (next.worth >= now.worth || (next.worth > now.worth - 1 && chance(random, 0.6 * (1 - tried / TRIES))))
      now = next;
    if (now.worth > best.worth) best = now;
  }
  return best.maze;
}
