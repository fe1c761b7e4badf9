import { HULL } from '../../../content/rules';
import { FREEZE } from '../../../content/siege/hazards';
import { Terrain } from '../../../content/terrain';
import { spot } from '../../events';
import { covers } from '../../field';
import { NOBODY, wound } from '../harm';
import { fillPlot, PLOTS, plotAt, plotCentre } from '../plots';
import type { Siege } from '../state';
import { activeTanks, wreckTank } from '../tanks';
import { isRiver } from '../ways';
import type { StageHooks } from '.';

const PERIOD = FREEZE.thawed + FREEZE.frozen;

function setRiver(siege: Siege, terrain: Terrain): void {
  for (const plot of PLOTS) if (isRiver(siege, plot)) fillPlot(siege.field, plot, terrain);
}

function thaw(siege: Siege): void {
  setRiver(siege, Terrain.water);
  // A ferry's mites join the list as it sinks, and follow it down.
  for (const raider of siege.raiders) {
    if (isRiver(siege, plotAt(raider))) {
      siege.news.push({ type: 'sank', at: spot(raider) });
      wound(siege, raider, raider.health, NOBODY);
    } else if (isRiver(siege, raider.to)) {
      raider.to = plotAt(raider);
      raider.goal = plotCentre(raider.to);
    }
  }
  for (const tank of activeTanks(siege)) {
    if (!covers(siege.field, tank, HULL.halfWidth, (terrain) => terrain === Terrain.water)) continue;
    siege.news.push({ type: 'sank', at: spot(tank) });
    wreckTank(siege, tank);
  }
}

/** The river freezes into a short cut, and takes all that is on it when it thaws. */
export const freeze: StageHooks = {
  tick(siege) {
    const time = siege.tick % PERIOD;
    const type =
      time === FREEZE.thawed
        ? 'froze'
        : time === PERIOD - FREEZE.cracking
          ? 'iceCracked'
          : time === 0
            ? 'thawed'
            : null;
    if (type === 'froze') setRiver(siege, Terrain.ice);
    if (type === 'thawed') thaw(siege);
    if (type) siege.news.push({ type, at: spot(siege.beacon) });
  },
  countdown(tick) {
    const time = tick % PERIOD;
    const active = time >= FREEZE.thawed;
    return { hazard: 'freeze', active, ticks: (active ? PERIOD : FREEZE.thawed) - time };
  },
};
