import { HULL } from '../../content/rules';
import { Terrain } from '../../content/terrain';
import { overlap } from '../geometry';
import { hooksOf } from './hooks';
import { PLOT_SIZE, type Plot, plotAt, plotCentre, plotTerrain } from './plots';
import type { Siege, Tower } from './state';
import { hasWay, type Ways, waysOf, waysOut, waysWithout } from './ways';

/**
 * Why no tower may stand on a plot: it has one; it is water, ice or bushes; it is a gate, a start, a press or the
 * beacon; something is driving there; a gate would have no way to the beacon; or a raider would have none, or a
 * keeper none to a gate.
 */
export type SiteFault = 'taken' | 'terrain' | 'reserved' | 'occupied' | 'sealsGate' | 'trapsTank';

const BUILDABLE: readonly Terrain[] = [Terrain.ground, Terrain.brick, Terrain.steel];

export function towerOn({ towers }: Siege, plot: Plot): Tower | undefined {
  return towers.find((tower) => plotAt(tower) === plot);
}

/** What stays wrong with a plot whatever drives by. */
export function groundFault(siege: Siege, plot: Plot): SiteFault | null {
  const { beacon, stage, field } = siege;
  if (towerOn(siege, plot)) return 'taken';
  if ([beacon, ...stage.gates, ...stage.starts].some((place) => plotAt(place) === plot)) return 'reserved';
  if (hooksOf(siege).reserves?.(siege, plot)) return 'reserved';
  return BUILDABLE.includes(plotTerrain(field, plot)) ? null : 'terrain';
}

export function siteFault(siege: Siege, plot: Plot): SiteFault | null {
  const fault = groundFault(siege, plot);
  if (fault) return fault;
  // A way over a river's ice doesn't count, as it won't last.
  const [before, after] = [waysOf(siege, 'heavy'), waysWithout(siege, 'heavy', plot)];
  if (cutsOff(before, after, siege.stage.gates.map(plotAt))) return 'sealsGate';

  const tanks = siege.players.filter(({ status }) => status === 'active');
  const occupied =
    tanks.some((tank) => overlap(tank, plotCentre(plot), HULL.halfWidth + PLOT_SIZE / 2)) ||
    siege.raiders.some((raider) => raider.to === plot || plotAt(raider) === plot);
  if (occupied) return 'occupied';

  const traps =
    cutsOff(
      before,
      after,
      siege.raiders.map(({ to }) => to),
    ) ||
    cutsOff(waysOut(siege, before.costs), waysOut(siege, after.costs), [...tanks, ...siege.stage.starts].map(plotAt));
  return traps ? 'trapsTank' : null;
}

function cutsOff(before: Ways, after: Ways, plots: readonly Plot[]): boolean {
  return plots.some((plot) => hasWay(before, plot) && !hasWay(after, plot));
}
