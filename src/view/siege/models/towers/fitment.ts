import { type BufferGeometry, LatheGeometry, Matrix4, Quaternion, Vector2, Vector3 } from 'three';
import type { Rigging } from '../../../../content/slots';
import { type BlockShape, blockOf, type Placing, placement, type Triple } from '../../../models/kit';
import { prismOf } from '../../../models/prism';
import type { Paintwork } from './paintwork';

const UP = new Vector3(0, 1, 0);

export interface Piece {
  /** In its own space, where a round one stands about the y axis. */
  shape: BufferGeometry;
  round: boolean;
  bevel: number;
  matrix: Matrix4;
  paintwork: Paintwork;
}

interface Round extends Placing {
  sides?: number;
}

/** Pieces of a tower that appear and move together. */
export class Fitment {
  readonly pieces: Piece[] = [];

  constructor(
    readonly rigging: Rigging,
    readonly copies: readonly Matrix4[],
  ) {}

  block(paintwork: Paintwork, size: Triple, at: Triple, shape: BlockShape = {}): this {
    const { bevel = 0 } = shape;
    this.pieces.push({ shape: blockOf(size, shape), round: false, bevel, matrix: placement(at, shape), paintwork });
    return this;
  }

  /** An outline through each x and y, given a thickness along z. */
  plate(paintwork: Paintwork, xs: number[], ys: number[], depth: number, at: Triple, placing?: Placing): this {
    const shape = prismOf(pointsOf(xs, ys), depth).translate(0, 0, -depth / 2);
    this.pieces.push({ shape, round: false, bevel: 0, matrix: placement(at, placing), paintwork });
    return this;
  }

  /** Spins an outline through each radius and height, from the bottom up, and closes both ends. */
  lathe(paintwork: Paintwork, radii: number[], heights: number[], at: Triple, shape: Round = {}): this {
    const outline = pointsOf([0, ...radii, 0], [heights[0] ?? 0, ...heights, heights.at(-1) ?? 0]);
    return this.spin(paintwork, outline, placement(at, shape), shape.sides);
  }

  rod(paintwork: Paintwork, radius: number, length: number, at: Triple, shape?: Round): this {
    return this.lathe(paintwork, [radius, radius], [-length / 2, length / 2], at, shape);
  }

  ball(paintwork: Paintwork, radius: number, at: Triple, shape: Round = {}): this {
    const bands = radius > 0.12 ? 6 : 4;
    const outline = arc(bands, Math.PI, radius, 0);
    return this.spin(paintwork, outline, placement(at, shape), shape.sides ?? bands * 2);
  }

  /** A ring that lies flat unless turned. */
  hoop(paintwork: Paintwork, radius: number, thickness: number, at: Triple, shape: Round = {}): this {
    const outline = arc(thickness > 0.05 ? 6 : 4, 2 * Math.PI, thickness, radius);
    return this.spin(paintwork, outline, placement(at, shape), shape.sides);
  }

  /** Straight rods from each point to the next. */
  pipe(paintwork: Paintwork, radius: number, ...points: Triple[]): this {
    for (const [index, point] of points.slice(1).entries()) {
      const from = new Vector3(...(points[index] ?? point));
      const run = new Vector3(...point).sub(from);
      const [start, end] = [-radius / 3, run.length() + radius / 3];
      const turn = new Quaternion().setFromUnitVectors(UP, run.normalize());
      const matrix = new Matrix4().makeRotationFromQuaternion(turn).setPosition(from);
      this.spin(paintwork, pointsOf([0, radius, radius, 0], [start, start, end, end]), matrix, radius > 0.03 ? 5 : 3);
    }
    return this;
  }

  private spin(paintwork: Paintwork, outline: Vector2[], matrix: Matrix4, sides: number = 10): this {
    this.pieces.push({ shape: new LatheGeometry(outline, sides), round: true, bevel: 0, matrix, paintwork });
    return this;
  }
}

const pointsOf = (xs: number[], ys: number[]): Vector2[] => xs.map((x, index) => new Vector2(x, ys[index]));

/** Part of a circle from its lowest point, `out` from the axis. */
function arc(steps: number, angle: number, radius: number, out: number): Vector2[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const turned = (angle * step) / steps;
    return new Vector2(out + radius * Math.sin(turned), -radius * Math.cos(turned));
  });
}
