import type { SiegeStageId } from '../../content/siege/names';
import { SIEGE_STAGES } from '../../content/siege/stages';
import type { Point, Stage } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { PLOT_SIZE, PLOTS, type Plot, plotCentre } from './plots';

const MARKS = /[G12P]/g;

/** The plots of a plan that bear a letter. */
export function plotsMarked(plan: readonly string[], letter: string): Plot[] {
  const letters = plan.join('');
  return PLOTS.filter((plot) => letters[plot] === letter);
}

/** A plan of plots as the tiles, gates and starts that all modes share. */
export function layOut(id: SiegeStageId, plan: readonly string[] = SIEGE_STAGES[id].plots): Stage {
  const places = (letter: string): Point[] => plotsMarked(plan, letter).map(plotCentre);
  const [one, two] = [...places('1'), ...places('2')];
  if (!one || !two) throw new RangeError(`${id} needs two starts`);
  return {
    id,
    biome: SIEGE_STAGES[id].biome,
    wave: [],
    gates: places('G'),
    starts: [one, two],
    rows: plan.flatMap((row) => {
      const tiles = [...row.replace(MARKS, Terrain.ground)].map((letter) => letter.repeat(PLOT_SIZE)).join('');
      return Array<string>(PLOT_SIZE).fill(tiles);
    }),
  };
}
