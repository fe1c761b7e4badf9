import type { TowerKind } from '../../content/siege/names';
import { TOP_LEVEL, TOWER_EFFECTS, TOWERS } from '../../content/siege/towers';
import type { Point } from '../../content/stage';
import { cycle } from '../../sim/lists';
import { offerOf } from '../../sim/siege/cards';
import { fittingOf } from '../../sim/siege/fittings';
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
/** Towers that are there for their effect, which no level grows, get less of the scrap. */
const SUPPORT: Partial<Record<TowerKind, number>> = { dart: 0.15, frost: 0.15, beacon: 0.1 };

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

/** Scrap spent on the towers that a new mast would reach, and that stand under no aura yet. */
function unlit(siege: Siege, at: Point, mast: TowerKind): number {
  return siege.towers
    .filter((tower) => fittingOf(siege, tower).damageFactor === 1 && within(tower, at, TOWERS[mast].level1.range))
    .reduce((sum, { spent }) => sum + spent, 0);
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
    const use = (plot: Plot): number =>
      TOWER_EFFECTS[kind].auraDamage ? unlit(siege, plotCentre(plot), kind) : cover(way, plotCentre(plot), kind);
    const ranked = unbuilt.length > 0 ? highest(unbuilt, fire) : highest(PLOTS.filter(beside), use);
    return ranked.map((plot): Order => ({ type: 'build', plot, kind })).find((order) => !refusalOf(siege, order));
  }

  function level(siege: Siege): Order | null {
    const way = guarded(siege);
    const need = (tower: Tower): number => {
      const reach = cover(way, tower, tower.kind) / TOWERS[tower.kind].level1.range;
      const { damageFactor, rateFactor } = fittingOf(siege, tower);
      const aura = damageFactor * rateFactor;
      return (reach * reach * reach * aura * aura * (SUPPORT[tower.kind] ?? 1)) / tower.spent;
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
