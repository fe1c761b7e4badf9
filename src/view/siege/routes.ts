import { Color } from 'three';
import { Terrain } from '../../content/terrain';
import { PLOT_SIZE, PLOTS, type Plot, plotAt, plotCentre, plotTerrain } from '../../sim/siege/plots';
import type { Siege } from '../../sim/siege/state';
import { type Ways, wayFrom } from '../../sim/siege/ways';
import { CLEARANCE, floorOf } from './heights';
import type { Easel } from './paint/easel';
import { Mark, PLANNED } from './paint/marks';

const PRESENT = new Color('#ffb066');
const PLAN = new Color('#a8f6ff');
const SHORT_CUT = new Color('#7cc4ff');
const BREACH = new Color('#ffe14a');
/** Tiles across. */
const BREACH_SIZE = 1.7;
/** Tiles. The route runs over bushes, which would hide it. */
const BUSH_HEIGHT = 1;

/** The part of a route that crosses one plot. */
export interface Leg {
  /** The same for two legs that enter and leave one plot alike. */
  key: number;
  x: number;
  z: number;
  height: number;
  mark: number;
  angle: number;
  /** A wall stands here, which raiders will shoot through. */
  breached: boolean;
}

/** The legs from every gate to the beacon. Where routes join, each leg is listed once. */
export function legsOf(siege: Siege, ways: Ways): Leg[] {
  const legs = new Map<number, Leg>();
  for (const gate of siege.stage.gates) {
    const way = wayFrom(ways, plotAt(gate));
    for (let step = 1; step < way.length - 1; step++) {
      const [before, plot, after] = way.slice(step - 1, step + 2) as [Plot, Plot, Plot];
      const [from, at, to] = [plotCentre(before), plotCentre(plot), plotCentre(after)];
      const turn = (at.x - from.x) * (to.y - at.y) - (at.y - from.y) * (to.x - at.x);
      const terrain = plotTerrain(siege.field, plot);
      const key = (before * PLOTS.length + plot) * PLOTS.length + after;
      legs.set(key, {
        key,
        x: at.x,
        z: at.y,
        height: (terrain === Terrain.foliage ? BUSH_HEIGHT : floorOf(siege, plot)) + CLEARANCE,
        mark: turn === 0 ? Mark.straight : turn > 0 ? Mark.right : Mark.left,
        angle: Math.atan2(from.x - at.x, from.y - at.y),
        breached: terrain === Terrain.brick,
      });
    }
  }
  return [...legs.values()];
}

/** The present route as flowing chevrons. With a `plan`, the legs that it would leave grow faint. */
export function drawRoute(legs: readonly Leg[], plan: readonly Leg[] | null, strength: number, { marks }: Easel): void {
  for (const { key, x, z, height, mark, angle, breached } of legs) {
    const alpha = plan && !plan.some((leg) => leg.key === key) ? 0.42 : strength;
    marks.paint(mark, x, height, z, PLOT_SIZE, PRESENT, alpha, angle);
    if (breached) marks.paint(Mark.breach, x, height, z, BREACH_SIZE, BREACH, alpha + 0.2);
  }
}

/** The way that a freeze opens, as chevrons the colour of deep ice. They are faint until it does. */
export function drawShortCut(legs: readonly Leg[], open: boolean, { marks }: Easel): void {
  const alpha = open ? 1 : 0.45;
  for (const { x, z, height, mark, angle } of legs) marks.paint(mark, x, height, z, PLOT_SIZE, SHORT_CUT, alpha, angle);
}

/** Where a plan differs from the present route, as a string of pale blue beads. */
export function drawPlan(plan: readonly Leg[], legs: readonly Leg[], { signs }: Easel): void {
  for (const { key, x, z, height, mark, angle, breached } of plan) {
    if (legs.some((leg) => leg.key === key)) continue;
    signs.paint(mark + PLANNED, x, height, z, PLOT_SIZE, PLAN, 1, angle);
    if (breached) signs.paint(Mark.breach, x, height, z, BREACH_SIZE, PLAN, 1);
  }
}
