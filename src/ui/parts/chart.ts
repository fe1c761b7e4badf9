import { LAMP_COLOUR } from '../../content/colours';
import type { Landscape } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { CELLS, type Field } from '../../sim/field';

const GROUND: Record<Landscape, string> = {
  desert: '#5e4a2b',
  grass: '#39422a',
  snow: '#4d5a68',
  industrial: '#403c36',
};

const INKS: Record<Terrain, string | null> = {
  [Terrain.ground]: null,
  [Terrain.brick]: '#b4683f',
  [Terrain.steel]: '#b7c0ca',
  [Terrain.water]: '#2d74a8',
  [Terrain.foliage]: '#548638',
  [Terrain.ice]: '#8cbccd',
  [Terrain.drum]: '#e8a23a',
  [Terrain.beacon]: LAMP_COLOUR,
  [Terrain.footing]: '#d9c9a0',
};

/** Paints a field from above, a pixel to a cell, for the stage previews and the radar. */
export function paintChart(canvas: HTMLCanvasElement, field: Field, biome: Landscape): void {
  canvas.width = canvas.height = CELLS;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = GROUND[biome];
  pen.fillRect(0, 0, CELLS, CELLS);
  field.cells.forEach((terrain, index) => {
    const ink = INKS[terrain];
    if (!ink) return;
    pen.fillStyle = ink;
    pen.fillRect(index % CELLS, Math.floor(index / CELLS), 1, 1);
  });
}
