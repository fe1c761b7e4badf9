import { BEACON, DRUM, SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { spot } from '../events';
import { CELLS_PER_TILE, cellsUnder, setCell, terrainAt } from '../field';
import { ahead, distance, HEADINGS } from '../geometry';
import type { Game, Shell } from '../state';
import { hurtBeacon } from './beacon';
import { lightDrum } from './fuses';

const HALF_CELL = 0.5 / CELLS_PER_TILE;

/** Settles a shell that has stopped against terrain. On a seam it hits both sides. */
export function strikeWall(game: Game, shell: Shell): void {
  const { along, across } = HEADINGS[shell.facing];
  const face = ahead(shell, shell.facing, SHELL_HALF_WIDTH + HALF_CELL);
  const band = (centre: Point, halfWidth: number, halfDepth: number): Point[] =>
    along === 'y' ? cellsUnder(centre, halfWidth, halfDepth) : cellsUnder(centre, halfDepth, halfWidth);
  const touched = band(face, SHELL_HALF_WIDTH, HALF_CELL);
  const touching = (terrain: Terrain): Point[] => touched.filter((cell) => terrainAt(game.field, cell) === terrain);

  for (const drum of touching(Terrain.drum)) lightDrum(game, drum, DRUM.fuse, shell.seat);
  if (touching(Terrain.beacon).length > 0) hurtBeacon(game);
  if (touching(Terrain.brick).length === 0 && !(shell.heavy && touching(Terrain.steel).length > 0)) {
    game.events.push({ type: 'ricochet', at: ahead(shell, shell.facing, SHELL_HALF_WIDTH) });
    return;
  }

  // The strip is two tiles wide and snaps to the grid, so that a hull fits the tunnel.
  const centre = spot(face);
  centre[across] = Math.round(face[across]);
  if (shell.heavy) centre[along] = Math.floor(face[along]) + 0.5;
  const strip = band(centre, 1, shell.heavy ? 0.5 : HALF_CELL);
  breakCells(game, strip, 'brick', face);
  if (shell.heavy) breakCells(game, strip, 'steel', face);
  if (shell.seat === null && distance(face, game.beacon) < BEACON.alarmRange) game.beacon.alarm = BEACON.alarm;
}

/** Clears those of the cells that are made of the material. */
export function breakCells(game: Game, area: readonly Point[], material: 'brick' | 'steel', at: Point): void {
  const cells = area.filter((cell) => terrainAt(game.field, cell) === Terrain[material]);
  for (const cell of cells) setCell(game.field, cell, Terrain.ground);
  if (cells.length > 0) game.events.push({ type: 'wallBroken', at: spot(at), material, cells });
}
