import { HULL } from '../../../content/rules';
import { PRESSES } from '../../../content/siege/hazards';
import { RAIDERS } from '../../../content/siege/raiders';
import { SIEGE_STAGES } from '../../../content/siege/stages';
import { overlap } from '../../geometry';
import { tankDef } from '../commander';
import { NOBODY, wound } from '../harm';
import { plotsMarked } from '../layout';
import { PLOT_SIZE, type Plot, plotCentre } from '../plots';
import { feels } from '../raiders';
import type { Siege } from '../state';
import { activeTanks, hurtTank } from '../tanks';
import type { StageHooks } from '.';

export function pressesOf({ stageId }: Pick<Siege, 'stageId'>): Plot[] {
  return plotsMarked(SIEGE_STAGES[stageId].plots, 'P');
}

/** All the presses fall together, on whatever is under them. */
export const presses: StageHooks = {
  tick(siege) {
    if (siege.tick % PRESSES.period !== 0) return;
    for (const at of pressesOf(siege).map(plotCentre)) {
      siege.news.push({ type: 'pressFell', at });
      for (const raider of siege.raiders.filter((other) =>
        overlap(other, at, PLOT_SIZE / 2 + RAIDERS[other.kind].radius),
      )) {
        wound(siege, raider, raider.fullHealth * PRESSES.crush * feels(raider), NOBODY);
      }
      for (const tank of activeTanks(siege)) {
        if (overlap(tank, at, PLOT_SIZE / 2 + HULL.halfWidth))
          hurtTank(siege, tank, tankDef(siege).armour * PRESSES.crushTank);
      }
    }
  },
  reserves: (siege, plot) => pressesOf(siege).includes(plot),
  countdown: (tick) => ({ hazard: 'presses', active: false, ticks: PRESSES.period - (tick % PRESSES.period) }),
};
