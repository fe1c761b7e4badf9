import { Color, Group } from 'three';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { CELLS, cellAt, cellCentre, type Field } from '../../sim/field';
import { HEADINGS, type Heading } from '../../sim/geometry';
import { Batch, type Copies } from '../batch';
import { grain } from '../dice';
import { houseMaterial } from '../look/house';
import type { Weather } from '../look/weather';
import { SIDES } from '../models/kit';
import { brick, COURSE_HEIGHT, COURSES, mortar } from '../models/tiles';

export const BRICK_TONES = [new Color('#7f4433'), new Color('#b27352')] as const;
/** The odd brick is burnt dark, or bleached. */
const ODD_TONES = [new Color('#54382f'), new Color('#c7a37c')] as const;
const ODD_SHARE = 0.06;
const NEIGHBOURS = Object.values(HEADINGS);
const tone = new Color();

type Look = 'inside' | 'face' | 'broken';

/** Brick walls, laid brick by brick where they show, round a core of mortar. */
export class Brickwork extends Group {
  private readonly bricks: Batch;
  private readonly cores: Batch;
  /** Each cell's bricks as last laid. A hit changes the look of a few cells, and the rest are copied. */
  private readonly laid: { look: Look; bricks: Copies }[] = [];

  constructor(weather: Weather) {
    super();
    this.bricks = new Batch(brick(), houseMaterial(weather, { snow: 0.49, mossy: true }), 12_000, false);
    this.cores = new Batch(mortar(), houseMaterial(weather), CELLS * CELLS);
    this.add(this.bricks, this.cores);
  }

  /** `built` is the field as the stage began: a face that was once inside a wall is shown broken. */
  lay(field: Field, built: Field): void {
    this.bricks.empty();
    this.cores.empty();
    for (let row = 0; row < CELLS; row++) {
      for (let column = 0; column < CELLS; column++) {
        if (cellAt(field, column, row) === Terrain.brick) this.layCell(field, built, column, row);
      }
    }
  }

  private layCell(field: Field, built: Field, column: number, row: number): void {
    const open = NEIGHBOURS.filter((side) => cellAt(field, column + side.x, row + side.y) !== Terrain.brick);
    const broken = open.some((side) => cellAt(built, column + side.x, row + side.y) === Terrain.brick);
    this.layCore(cellCentre(column, row), open, broken);

    const index = row * CELLS + column;
    const look = broken ? 'broken' : open.length > 0 ? 'face' : 'inside';
    const known = this.laid[index];
    if (known?.look === look) {
      this.bricks.paste(known.bricks);
      return;
    }
    const first = this.bricks.count;
    this.layBricks(column, row, look);
    this.laid[index] = { look, bricks: this.bricks.extract(first) };
  }

  private layCore({ x, y: z }: Point, open: readonly Heading[], broken: boolean): void {
    const core = Batch.at(x, 0, z, 0, 0.5);
    core.scale.y = broken ? 0.72 : 1;
    for (const side of open) {
      const inset = broken ? 0.09 : 0.022;
      core.position.x -= (side.x * inset) / 2;
      core.position.z -= (side.y * inset) / 2;
      core.scale[side.x ? 'x' : 'z'] -= inset;
    }
    this.cores.put(core, tone.setScalar(broken ? 0.4 : 1));
  }

  private layBricks(column: number, row: number, look: Look): void {
    const { x, y: z } = cellCentre(column, row);
    const broken = look === 'broken';
    // Inside a wall only the top shows, and the course under it where a neighbour has lost its top.
    for (let course = look === 'inside' ? COURSES - 2 : 0; course < COURSES; course++) {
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
        this.bricks.put(at, tone);
      }
    }
  }
}
