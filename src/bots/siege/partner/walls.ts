import { SHELL_HALF_WIDTH } from '../../../content/rules';
import type { Point } from '../../../content/stage';
import { FIELD_SIZE, stopsShells, Terrain } from '../../../content/terrain';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { DIRECTIONS } from '../../../sim/command';
import { cellsUnder, insideField, sweep, terrainAt } from '../../../sim/field';
import { ahead, turned } from '../../../sim/geometry';
import { byStreet, nodeCosts, reaches, routeCosts } from '../../../sim/routes';
import { PLOT_SIZE, plotAt } from '../../../sim/siege/plots';
import { towerOn } from '../../../sim/siege/siting';
import type { Siege } from '../../../sim/siege/state';
import type { Stance } from '../../../sim/weapons/reach';
import { SLACK, stanceAt } from '../../partner/lanes';
import { FOOTPRINTS } from '../../partner/weapon';

/** Whether a box holds brick that a shot would break. Such a wall is part of the human's maze. */
function holdsWall(siege: Siege, at: Point, half: number): boolean {
  return cellsUnder(at, half).some(
    (cell) => terrainAt(siege.field, cell) === Terrain.brick && !towerOn(siege, plotAt(cell)),
  );
}

/** Whether a shell that hits no raider might end on such a wall. */
export function endsOnWall(siege: Siege, from: Stance): boolean {
  return [SHELL_HALF_WIDTH - SLACK, SHELL_HALF_WIDTH + SLACK].some((half) => {
    const flight = sweep(siege.field, from, half, from.facing, FIELD_SIZE, stopsShells);
    return holdsWall(siege, ahead(from, from.facing, flight + 2 * SLACK), half + SLACK);
  });
}

/** Whether a weapon used within `margin` tiles of here leaves every wall standing. */
export function sparesWalls(siege: Siege, from: Stance, weapon: WeaponId, margin: number): boolean {
  const footprint = FOOTPRINTS[weapon];
  if (!footprint?.does) return true;
  const spread = footprint.spread + margin;
  if (footprint.does === 'bat') {
    for (let aside = -spread; aside <= spread; aside += 1)
      if (endsOnWall(siege, stanceAt(ahead(from, turned(from.facing, 1), aside), from.facing))) return false;
    return true;
  }
  for (let tiles = footprint.spread; tiles < WEAPONS[weapon].reach - footprint.spread + 1; tiles++)
    if (holdsWall(siege, ahead(from, from.facing, tiles), spread)) return false;
  return true;
}

const waysOut = new WeakMap<Uint8Array, Uint16Array>();

/** Whether towers and walls shut a point off from the beacon and from every gate. Only then may the partner dig. */
export function isWalledIn({ field, stage, beacon }: Siege, { x, y }: Point): boolean {
  const streets = nodeCosts(field, byStreet);
  const totals =
    waysOut.get(streets) ??
    routeCosts(
      streets,
      [...stage.gates, ...DIRECTIONS.map((side) => ahead(beacon, side, PLOT_SIZE))].filter(insideField),
    );
  waysOut.set(streets, totals);
  const corners = [Math.floor, Math.ceil];
  return !corners.some((row) => corners.some((column) => reaches(totals, { x: column(x), y: row(y) })));
}
