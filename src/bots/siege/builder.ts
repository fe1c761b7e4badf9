import type { TowerKind } from '../../content/siege/names';
import { TOP_LEVEL, TOWERS } from '../../content/siege/towers';
import type { Point } from '../../content/stage';
import { cycle } from '../../sim/lists';
import { offerOf } from '../../sim/siege/cards';
import { type Order, refusalOf } from '../../sim/siege/orders';
import { PLOTS, type Plot, plotAt, plotCentre } from '../../sim/siege/plots';
import { affordableLevels } from '../../sim/siege/prices';
import { within } from '../../sim/siege/raiders';
import { groundFault } from '../../sim/siege/siting';
import type { Siege, Tower } from '../../sim/siege/state';
import { waysOf } from '../../sim/siege/ways';
import { planMaze, waysToGuard } from './maze';

export interface Building {
  /** Built in turn. */
  towers: readonly TowerKind[];
  /** It lengthens the way, and calls a wave as soon as the field is clear. Otherwise it only lines the way it finds. */
  cunning: boolean;
}

/** The towers that it wants by a wave, before it buys levels. */
const WANTED = { first: 3, aWave: 1.3, most: 12, beyondMaze: 8 };
/** Towers that are there for their effect, or as a wall, get less of the scrap. */
const SUPPORT: Partial<Record<TowerKind, number>> = { cannon: 0.4, frost: 0.15, beacon: 0.1 };

/** The places that raiders will drive over, with a tower on one more plot if one is given. */
function guarded(siege: Siege, built?: Plot): Point[] {
  const { costs } = waysOf(siege, 'heavy');
  return waysToGuard(siege, built === undefined ? costs : costs.with(built, Infinity))
    .flat()
    .map(plotCentre);
}

/** Plots of the way that a new tower of a kind would reach. */
function cover(way: readonly Point[], at: Point, kind: TowerKind): number {
  return way.filter((place) => within(place, at, TOWERS[kind].level1.range)).length;
}

function highest<T>(items: readonly T[], worth: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}

/** A bot's spending: its next order, if it has one. */
export function createBuilder({ towers, cunning }: Building): (siege: Siege) => Order | null {
  let maze: Plot[] | undefined;

  function site(siege: Siege, kind: TowerKind, planned: readonly Plot[]): Order | undefined {
    const way = guarded(siege);
    const free = (plot: Plot): boolean => !groundFault(siege, plot);
    const unbuilt = planned.filter(free);
    const fire = (plot: Plot): number => {
      const changed = guarded(siege, plot);
      return siege.towers.reduce(
        (sum, tower) => sum + cover(changed, tower, tower.kind),
        cover(changed, plotCentre(plot), kind),
      );
    };
    const beside = (plot: Plot): boolean => free(plot) && !way.some((place) => plotAt(place) === plot);
    const ranked =
      unbuilt.length > 0
        ? highest(unbuilt, fire)
        : highest(PLOTS.filter(beside), (plot) => cover(way, plotCentre(plot), kind));
    return ranked.map((plot): Order => ({ type: 'build', plot, kind })).find((order) => !refusalOf(siege, order));
  }

  function level(siege: Siege): Order | null {
    const way = guarded(siege);
    const need = (tower: Tower): number => {
      const reach = cover(way, tower, tower.kind) / TOWERS[tower.kind].level1.range;
      return (reach * reach * reach * (SUPPORT[tower.kind] ?? 1)) / tower.spent;
    };
    const [tower] = highest(
      siege.towers.filter((other) => other.level < TOP_LEVEL),
      need,
    );
    const levels = tower ? Math.min(affordableLevels(tower, siege.scrap), 1 + Math.floor(tower.level / 8)) : 0;
    return tower && levels > 0 ? { type: 'level', plot: plotAt(tower), levels } : null;
  }

  return (siege) => {
    const [card] = offerOf(siege);
    if (card) return { type: 'pick', card };
    if (towers.length === 0) return null;
    maze ??= cunning ? planMaze(siege) : [];
    const most = siege.towers.every(({ level }) => level === TOP_LEVEL)
      ? Infinity
      : cunning
        ? maze.length + WANTED.beyondMaze
        : WANTED.most;
    const kind = cycle(towers, siege.towers.length);
    const wanted = siege.towers.length < Math.min(most, WANTED.first + WANTED.aWave * siege.wave);
    const order = !wanted
      ? level(siege)
      : siege.scrap < TOWERS[kind].price
        ? null
        : (site(siege, kind, maze) ?? level(siege));
    return order ?? (cunning && siege.running.length === 0 ? { type: 'call' } : null);
  };
}
