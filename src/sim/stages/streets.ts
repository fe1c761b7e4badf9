import type { Point } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { createField } from '../field';
import { ahead } from '../geometry';
import { BLOCKED, byStreet, downhill, nodeCosts, nodePoint, routeCosts, type Toll, UNREACHABLE } from '../routes';
import type { Plot, Sketch } from './sketch';

/** What it costs a design to lose a terrain: a gateway in brick is cheaper than a bridge or a breach in steel. */
const LOSS: Partial<Record<Terrain, number>> = {
  [Terrain.brick]: 4,
  [Terrain.drum]: 4,
  [Terrain.water]: 8,
  [Terrain.steel]: 10,
};
const demolition: Toll = (terrain) => LOSS[terrain] ?? 1;

/** Clears the least that lets a hull drive from `origin` to every place where one fits. `kept` plots are never cut. */
export function joinStreets(sketch: Sketch, origin: Point, kept: readonly Plot[]): void {
  const onKept = ({ x, y }: Point): boolean =>
    kept.some(([left, top, width, height]) => x >= left && x <= left + width && y >= top && y <= top + height);

  for (;;) {
    const field = createField(sketch.rows());
    const open = nodeCosts(field, byStreet);
    const joined = routeCosts(open, [origin]);
    const stranded = open.findIndex((cost, node) => cost !== BLOCKED && joined[node] === UNREACHABLE);
    if (stranded < 0) return;

    const costs = nodeCosts(field, demolition).map((cost, node) => (onKept(nodePoint(node)) ? BLOCKED : cost));
    const totals = routeCosts(costs, [origin]);
    let at = nodePoint(stranded);
    let way = downhill(totals, at, 'south');
    if (!way) throw new Error('The kept plots enclose a street');
    for (; way; way = downhill(totals, at, way)) {
      at = ahead(at, way, 1);
      sketch.fill([at.x - 1, at.y - 1, 2, 2], Terrain.ground, stopsHulls);
    }
  }
}
