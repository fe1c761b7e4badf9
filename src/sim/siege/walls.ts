import { Terrain } from '../../content/terrain';
import { breakCells } from '../arcade/walls';
import type { Direction } from '../command';
import { cellsUnder, terrainAt } from '../field';
import { HEADINGS } from '../geometry';
import { PLOT_SIZE, type Plot, plotAt, plotCentre } from './plots';
import type { Siege } from './state';

/** Takes the nearest course of a plot's bricks from a shot flying in some direction. Under a tower it takes none. */
export function breakWall(siege: Siege, plot: Plot, direction: Direction): boolean {
  const bricks = cellsUnder(plotCentre(plot), PLOT_SIZE / 2).filter(
    (cell) => terrainAt(siege.field, cell) === Terrain.brick,
  );
  if (bricks.length === 0 || siege.towers.some((tower) => plotAt(tower) === plot)) return false;
  const { along, sign } = HEADINGS[direction];
  const face = sign * Math.min(...bricks.map((cell) => sign * cell[along]));
  breakCells(
    siege,
    bricks.filter((cell) => cell[along] === face),
    'brick',
    { ...plotCentre(plot), [along]: face },
  );
  return true;
}
