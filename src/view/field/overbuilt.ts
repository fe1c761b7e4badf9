import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { createField, type Field, setTile, terrainAt } from '../../sim/field';
import { ringAround } from '../../sim/stages/places';
import type { Game } from '../../sim/state';

const LAND: readonly Terrain[] = [Terrain.water, Terrain.ice, Terrain.foliage];

/** A custom stage may have water, ice or bushes round its beacon. They are the only land that a girder can build over. */
export class Overbuilt {
  /** The tiles of the ring that were still such land when last surveyed. */
  private exposed: Point[] = [];

  /** The field as its stage began, with a wall in place of any land that has been built over since. */
  survey({ stage, field, beacon }: Game): Field {
    const built = createField(stage.rows);
    this.exposed = [];
    for (const tile of ringAround(beacon)) {
      if (LAND.includes(terrainAt(field, tile))) this.exposed.push(tile);
      else if (LAND.includes(terrainAt(built, tile))) setTile(built, tile, Terrain.brick);
    }
    return built;
  }

  hasGrown({ field }: Game): boolean {
    for (let at = 0; at < this.exposed.length; at++)
      if (!LAND.includes(terrainAt(field, this.exposed[at] as Point))) return true;
    return false;
  }
}
