import { BOSS_RULES, RAIDERS } from '../../content/siege/raiders';
import { GUNNERY, MARCH, SIEGE_BEACON } from '../../content/siege/rules';
import type { Point } from '../../content/stage';
import { TICKS_PER_SECOND } from '../../content/time';
import { spot } from '../events';
import { directionOf } from '../geometry';
import { dragOn } from '../weapons/hacks';
import { harmBeacon } from './beacon';
import { PLOT_SIZE, type Plot, plotAt, plotBeside, plotCentre } from './plots';
import { feels, has, isRaiding, isWarning, within } from './raiders';
import type { Raider, Siege } from './state';
import { breakWall } from './walls';
import { type Gait, hasWay, isRiver, type Ways, waysOf } from './ways';

export function gaitOf(raider: Raider): Gait {
  return raider.climbing ? 'climbing' : has(raider, 'boss') ? 'heavy' : 'light';
}

/** Tiles a second. Of frost and a weapon's slow, only the stronger counts. */
export function speedOf(raider: Raider): number {
  const { speed } = RAIDERS[raider.kind];
  if (!isRaiding(raider)) return 0;
  if (raider.charging > 0) return speed * BOSS_RULES.charge;
  const drag = Math.max(dragOn(raider), raider.slow.ticks > 0 ? raider.slow.strength : 0);
  return drag > 0 ? speed * (1 - drag * feels(raider)) : speed;
}

/** Raiders never wait for each other or for a tank, so nothing can jam a wave. */
export function march(siege: Siege): void {
  if (siege.effects.bell > 0) return;
  const beacon = plotAt(siege.beacon);
  for (const raider of siege.raiders) {
    if (!isRaiding(raider) || (siege.omens.length > 0 && isWarning(siege, raider))) continue;
    if (raider.reload > 0) raider.reload--;
    if (raider.x === raider.goal.x && raider.y === raider.goal.y) setOff(siege, raider);
    advance(raider);
    if (raider.to !== beacon || !within(raider, siege.beacon, SIEGE_BEACON.reach)) continue;
    raider.health = 0;
    harmBeacon(siege, RAIDERS[raider.kind].harm);
  }
}

function advance(raider: Raider): void {
  const x = raider.goal.x - raider.x;
  const y = raider.goal.y - raider.y;
  const gap = Math.sqrt(x * x + y * y);
  if (gap === 0) return;
  const stride = Math.min(gap, speedOf(raider) / TICKS_PER_SECOND);
  raider.heading.x = x / gap;
  raider.heading.y = y / gap;
  raider.x = stride === gap ? raider.goal.x : raider.x + raider.heading.x * stride;
  raider.y = stride === gap ? raider.goal.y : raider.y + raider.heading.y * stride;
  raider.remaining -= stride;
}

/** Takes the next step of the way, or shoots at the wall that stands on it. */
function setOff(siege: Siege, raider: Raider): void {
  // Only a thaw can leave a raider with no way, by stranding it behind towers.
  if (!hasWay(waysOf(siege, gaitOf(raider)), raider.to)) raider.climbing = true;
  // Climbers keep off a river's ice, so one that is on it already leaves as it came, if it can.
  const ways = waysOf(siege, isRiver(siege, raider.to) ? 'light' : gaitOf(raider));
  if (!hasWay(ways, raider.to)) return;
  const next = ways.next[raider.to] as Plot;
  raider.remaining = ((ways.totals[raider.to] as number) * PLOT_SIZE) / MARCH.plotCost;
  if (ways.costs[next] === MARCH.plotCost) {
    raider.from = raider.to;
    raider.to = next;
    raider.goal = laneIn(ways, next, raider);
  } else if (raider.reload <= GUNNERY.reload - MARCH.dig) {
    const [here, wall] = [plotCentre(raider.to), plotCentre(next)];
    raider.heading = { x: Math.sign(wall.x - here.x), y: Math.sign(wall.y - here.y) };
    raider.reload = GUNNERY.reload;
    siege.news.push({ type: 'raiderFired', at: spot(raider), raider: raider.id, towards: wall });
    breakWall(siege, next, wall.x === here.x ? directionOf('y', wall.y - here.y) : directionOf('x', wall.x - here.x));
  }
}

/** The raider's own point in a plot: further out where all that side is open ground, so that a crowd spreads. */
function laneIn({ costs }: Ways, plot: Plot, { lane, kind }: Raider): Point {
  const open = (east: number, south: number): boolean => costs[plotBeside(plot, east, south) ?? -1] === MARCH.plotCost;
  const [east, south] = [Math.sign(lane.x), Math.sign(lane.y)];
  const room = (wide: boolean): number => (wide ? MARCH.spread : PLOT_SIZE / 2 - RAIDERS[kind].radius);
  const centre = plotCentre(plot);
  return {
    x: centre.x + lane.x * room(open(east, -1) && open(east, 0) && open(east, 1)),
    y: centre.y + lane.y * room(open(-1, south) && open(0, south) && open(1, south)),
  };
}
