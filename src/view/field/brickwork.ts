import { Color, Group, type Object3D } from 'three';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';

import { CELLS, cellAt, cellCentre, type Field } from '../../sim/field';
import { HEADINGS, type Heading } from '../../sim/geometry';
import { Batch, type Copies } from '../batch';
import { grain } from '../dice';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import { SIDES } from '../models/kit';
import { BRICK, brick, brickSide, COURSE_HEIGHT, COURSES, mortar } from '../models/tiles';

export const BRICK_TONES = [new Color('#7f4433'), new Color('#b27352')] as const;
/** The odd brick is burnt dark, or bleached. */
const ODD_TONES = [new Color('#54382f'), new Color('#c7a37c')] as const;
const ODD_SHARE = 0.06;
const NEIGHBOURS = Object.values(HEADINGS);
/** The open sides of a cell, by a bit for each neighbour. */
const OPENINGS = Array.from({ length: 1 << NEIGHBOURS.length }, (_, bits) =>
  NEIGHBOURS.filter((_, at) => bits & (1 << at)),
);
const tone = new Color();

/** Tiles from the middle of a cell to its mortar on one side. */
function reach(side: Heading, open: readonly Heading[], broken: boolean): number {
  return 0.25 - (open.includes(side) ? (broken ? 0.09 : 0.022) : 0);
}

/** Brick walls, laid brick by brick where they show, round a core of mortar. */
export class Brickwork extends Group {
  private readonly bricks: Batch;
  /** Below the top course, a whole wall shows only the outer sides of its bricks. */
  private readonly sides: Batch;
  private readonly cores: Batch;
  /** Each cell's bricks as last laid. A hit changes the look of a few cells, and the rest are copied. */
  private readonly laid: ({ look: number; bricks: Copies; sides: Copies } | undefined)[] = [];
  private readonly lastCore = { west: NaN, east: NaN, north: NaN, south: NaN, broken: false };

  constructor(weather: Weather) {
    super();
    const clay = houseMaterial(weather, { snow: 0.42, mossy: true });
    this.bricks = new Batch(brick(), clay, 12_000, false);
    // A chequerboard has the most, about 12,200.
    this.sides = new Batch(brickSide(), clay, 13_000, false);
    this.cores = new Batch(mortar(), houseMaterial(weather), CELLS * CELLS);
    this.cores.upright = true;
    this.add(this.bricks, this.sides, this.cores);
  }

  /** `built` is the field as the stage began: a face that was once inside a wall is shown broken. */
  lay(field: Field, built: Field): void {
    this.bricks.empty();
    this.sides.empty();
    this.cores.empty();
    this.lastCore.east = NaN;
    for (let row = 0; row < CELLS; row++) {
      for (let column = 0; column < CELLS; column++) {
        if (cellAt(field, column, row) === Terrain.brick) this.layCell(field, built, column, row);
        else this.laid[row * CELLS + column] = undefined;
      }
    }
  }

  private layCell(field: Field, built: Field, column: number, row: number): void {
    let openings = 0;
    let broken = false;
    for (let at = 0; at < NEIGHBOURS.length; at++) {
      const { x, y } = NEIGHBOURS[at] as Heading;
      const beside = cellAt(field, column + x, row + y);
      if (beside === Terrain.brick) continue;
      openings |= 1 << at;
      // Brick that a girder has turned to steel wasn't shot away.
      broken ||= beside !== Terrain.steel && cellAt(built, column + x, row + y) === Terrain.brick;
    }
    const open = OPENINGS[openings] as Heading[];
    this.layCore(cellCentre(column, row), open, broken);

    const index = row * CELLS + column;
    const look = broken ? -1 : openings;
    const known = this.laid[index];
    if (known?.look === look) {
      this.bricks.paste(known.bricks);
      this.sides.paste(known.sides);
      return;
    }
    const [firstBrick, firstSide] = [this.bricks.count, this.sides.count];
    this.layBricks(column, row, open, broken);
    this.laid[index] = { look, bricks: this.bricks.extract(firstBrick), sides: this.sides.extract(firstSide) };
  }

  /** A core that only carries on the last one eastwards lengthens it. */
  private layCore({ x, y: z }: Point, open: readonly Heading[], broken: boolean): void {
    const west = x - reach(HEADINGS.west, open, broken);
    const east = x + reach(HEADINGS.east, open, broken);
    const north = z - reach(HEADINGS.north, open, broken);
    const south = z + reach(HEADINGS.south, open, broken);
    const last = this.lastCore;
    const joins = last.east === west && last.north === north && last.south === south && last.broken === broken;
    if (joins) this.cores.count--;
    const from = joins ? last.west : west;
    const core = Batch.at((from + east) / 2, 0, (north + south) / 2);
    core.scale.set(east - from, broken ? 0.72 : 1, south - north);
    this.cores.put(core, tone.setScalar(broken ? 0.4 : 1));
    last.west = from;
    last.east = east;
    last.north = north;
    last.south = south;
    last.broken = broken;
  }

  private layBricks(column: number, row: number, open: readonly Heading[], broken: boolean): void {
    const { x, y: z } = cellCentre(column, row);
    for (let course = 0; course < COURSES; course++) {
      const crosswise = (column + row + course) % 2;
      for (const half of SIDES) {
        const luck = grain(column, row, course * 2 + half * 0.5);
        if (broken && course === COURSES - 1 && luck < 0.55) continue;
        const skew = (grain(row, column, course + half * 0.3) - 0.5) * (broken ? 0.6 : 0.04);
        const at = Batch.at(
          x + crosswise * half * 0.125,
          course * COURSE_HEIGHT,
          z + (1 - crosswise) * half * 0.125,
          (crosswise * Math.PI) / 2 + skew,
        );
        // The top course is uneven, so that the low sun picks out each brick.
        at.scale.y += course === COURSES - 1 ? 0.3 * grain(row, column, half) ** 3 : (luck - 0.5) * 0.08;
        if (broken) at.scale.x = 0.7 + 0.3 * luck;
        const odd = grain(column, course + half, row) < ODD_SHARE;
        tone
          .lerpColors(...(odd ? ODD_TONES : BRICK_TONES), odd ? Math.round(luck) : luck)
          .multiplyScalar((0.62 + 0.13 * course) * (broken ? 0.72 : 1));
        if (broken || course === COURSES - 1) this.bricks.put(at, tone);
        else for (const side of open) this.laySide(at, side, crosswise ? side.x * half : side.y * half, skew);
      }
    }
  }

  /** `outward` is 1 for a brick that lies along that side of its cell, 0 for one that ends there, and -1 for the one behind. */
  private laySide(at: Object3D, side: Heading, outward: number, skew: number): void {
    if (outward < 0) return;
    at.rotation.y = Math.atan2(side.x, side.y) + skew;
    at.scale.x = outward ? 1 : BRICK.z / BRICK.x;
    at.scale.z = 1 / at.scale.x;
    this.sides.put(at, tone);
  }
}
