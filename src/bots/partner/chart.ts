import type { Point } from '../../content/stage';
import { FIELD_SIZE } from '../../content/terrain';
import { BLOCKED, NODE_COUNT, nodeAt, UNREACHABLE } from '../../sim/routes';
import type { Game } from '../../sim/state';

const ROW = FIELD_SIZE + 1;
const STRIDES = [-ROW, 1, ROW, -1];
/** The cost of staying put, which bounds what any errand may cost. */
export const REST = 150;

/** What each route node costs to drive over and to stop on, and what each errand costs before the drive to it. */
export class Chart {
  private readonly tolls: Uint16Array;
  private readonly rents = new Uint16Array(NODE_COUNT);
  private readonly errands = new Uint16Array(NODE_COUNT).fill(REST);

  constructor(private readonly terrain: Uint8Array) {
    this.tolls = new Uint16Array(terrain);
  }

  /** Makes the nodes within `reach` tiles of a point, either way, dearer. Stopping on one also pays its toll. */
  charge({ x, y }: Point, reach: number, toll: number, rent: number = 0): void {
    const last = (middle: number): number => Math.min(FIELD_SIZE - 1, Math.floor(middle + reach));
    for (let row = Math.max(1, Math.ceil(y - reach)); row <= last(y); row++) {
      for (let column = Math.max(1, Math.ceil(x - reach)); column <= last(x); column++) {
        const node = row * ROW + column;
        this.tolls[node] = (this.tolls[node] ?? 0) + toll;
        this.rents[node] = (this.rents[node] ?? 0) + rent;
      }
    }
  }

  /** Offers an errand. The lower its cost, the further the bot comes for it. */
  offer(at: Point, cost: number): void {
    if (Math.min(at.x, at.y) < 1 || Math.max(at.x, at.y) > FIELD_SIZE - 1) return;
    const node = nodeAt(at);
    this.errands[node] = Math.min(this.errands[node] ?? REST, Math.max(0, Math.round(cost)));
  }

  /** The cost of the best errand from each node. It doesn't depend on where the bot is, so driving down it can't loop. */
  slope(): Uint16Array {
    const { terrain, tolls, rents, errands } = this;
    const totals = new Uint16Array(NODE_COUNT).fill(UNREACHABLE);
    const buckets: number[][] = [];
    const lower = (node: number, base: number): void => {
      const total = base + (tolls[node] ?? 0);
      if ((terrain[node] ?? BLOCKED) === BLOCKED || total >= (totals[node] ?? 0)) return;
      totals[node] = total;
      const bucket = buckets[total];
      if (bucket) bucket.push(node);
      else buckets[total] = [node];
    };
    for (let node = 0; node < NODE_COUNT; node++) lower(node, (errands[node] ?? REST) + (rents[node] ?? 0));
    for (let total = 0; total < buckets.length; total++) {
      const bucket = buckets[total];
      if (!bucket) continue;
      for (const node of bucket) if (totals[node] === total) for (const stride of STRIDES) lower(node + stride, total);
    }
    return totals;
  }
}

/**
 * Remembers the slope for the last sketch of each game. `draw` may read only the sketch, the field and what never
 * changes, so a copy of the game gets the same slope with nothing remembered.
 */
export function remembering<Played extends Game, Sketch>(
  draw: (game: Played, sketch: Sketch) => Chart,
): (game: Played, sketch: Sketch) => Uint16Array {
  const memo = new WeakMap<Played, { key: string; slope: Uint16Array }>();
  return (game, sketch) => {
    const key = game.field.revision + JSON.stringify(sketch);
    let known = memo.get(game);
    if (known?.key !== key) {
      known = { key, slope: draw(game, sketch).slope() };
      memo.set(game, known);
    }
    return known.slope;
  };
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}
