import type { Point } from '../../content/stage';
import { FIELD_SIZE, Terrain } from '../../content/terrain';
import { CELLS, CELLS_PER_TILE, cellsUnder, type Field, setCell } from '../field';

/** Towers stand on plots, and raiders drive from one to the next: squares of 2×2 tiles, numbered row by row. */
export type Plot = number;

export const PLOT_SIZE = 2;
const PLOTS_ACROSS = FIELD_SIZE / PLOT_SIZE;
export const PLOTS: readonly Plot[] = Array.from({ length: PLOTS_ACROSS * PLOTS_ACROSS }, (_, plot) => plot);
const CELLS_ACROSS = PLOT_SIZE * CELLS_PER_TILE;

const line = (tiles: number): number => Math.max(0, Math.min(PLOTS_ACROSS - 1, Math.floor(tiles / PLOT_SIZE)));

/** A point outside the field gives the nearest plot. */
export function plotAt({ x, y }: Point): Plot {
  return line(y) * PLOTS_ACROSS + line(x);
}

export function plotCentre(plot: Plot): Point {
  return { x: ((plot % PLOTS_ACROSS) + 0.5) * PLOT_SIZE, y: (Math.floor(plot / PLOTS_ACROSS) + 0.5) * PLOT_SIZE };
}

/** The plot some steps east and south, or null beyond the edge. */
export function plotBeside(plot: Plot, east: number, south: number): Plot | null {
  const column = (plot % PLOTS_ACROSS) + east;
  const row = Math.floor(plot / PLOTS_ACROSS) + south;
  return column < 0 || row < 0 || column >= PLOTS_ACROSS || row >= PLOTS_ACROSS ? null : row * PLOTS_ACROSS + column;
}

const firstCell = (plot: Plot): number =>
  (Math.floor(plot / PLOTS_ACROSS) * CELLS + (plot % PLOTS_ACROSS)) * CELLS_ACROSS;

export function bricksIn(field: Field, plot: Plot): number {
  let bricks = 0;
  for (let row = 0; row < CELLS_ACROSS; row++) {
    for (let column = 0; column < CELLS_ACROSS; column++) {
      if (field.cells[firstCell(plot) + row * CELLS + column] === Terrain.brick) bricks++;
    }
  }
  return bricks;
}

/** A plot is all of one terrain, except that brick may be partly shot away. */
export function plotTerrain(field: Field, plot: Plot): Terrain {
  return bricksIn(field, plot) > 0 ? Terrain.brick : (field.cells[firstCell(plot)] as Terrain);
}

export function fillPlot(field: Field, plot: Plot, terrain: Terrain): void {
  for (const cell of cellsUnder(plotCentre(plot), PLOT_SIZE / 2)) setCell(field, cell, terrain);
}
