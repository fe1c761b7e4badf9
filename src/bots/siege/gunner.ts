import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import { RAIDERS } from '../../content/siege/raiders';
import { TANK } from '../../content/siege/rules';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { seconds } from '../../content/time';
import { WEAPONS } from '../../content/weapons/weapons';
import { type Command, DIRECTIONS, type Direction, IDLE } from '../../sim/command';
import { sweep } from '../../sim/field';
import { ahead, distance, gapTo, overlap, TOUCH } from '../../sim/geometry';
import {
  BLOCKED,
  byStreet,
  downhill,
  nodeAt,
  nodeCosts,
  nodePoint,
  routeCosts,
  steer,
  type Toll,
  UNREACHABLE,
} from '../../sim/routes';
import { siegeFront } from '../../sim/siege/front';
import { gaitOf, speedOf } from '../../sim/siege/march';
import { PLOTS, type Plot, plotAt, plotCentre } from '../../sim/siege/plots';
import { isHostile } from '../../sim/siege/raiders';
import type { Siege } from '../../sim/siege/state';
import { isRiver, wayFrom, waysOf } from '../../sim/siege/ways';
import type { Player } from '../../sim/state';
import { range } from '../aim';
import { weaponAim } from '../trigger';

const REPLAN = seconds(1.5);
/** Tiles that it shoots over, and that it goes for a supply. */
export const REACH = 10;
const SUPPLY_TRIP = 18;
/** Plots ahead of a raider that count as about to be driven over. */
const FORESIGHT = 5;

/** High, as a wall that it shoots through is open to the raiders too. */
const BRICK_TOLL = 25;

const digging: Toll = (terrain) => (terrain === Terrain.brick ? BRICK_TOLL : byStreet(terrain));

/** It keeps off a frozen river, and can't dig under a tower. */
export function costsOf(siege: Siege): Uint8Array {
  return nodeCosts(siege.field, digging).map((cost, node) => {
    const at = nodePoint(node);
    const wet = [-0.5, 0.5].some((y) => [-0.5, 0.5].some((x) => isRiver(siege, plotAt({ x: at.x + x, y: at.y + y }))));
    return wet || (cost === BRICK_TOLL && siege.towers.some((tower) => overlap(tower, at, 2))) ? BLOCKED : cost;
  });
}

/** How much is about to drive over each plot. */
function traffic(siege: Siege): number[] {
  const load = PLOTS.map(() => 0);
  for (const raider of siege.raiders) {
    for (const plot of wayFrom(waysOf(siege, gaitOf(raider)), raider.to).slice(0, FORESIGHT)) {
      load[plot] = (load[plot] ?? 0) + Math.sqrt(raider.health);
    }
  }
  return load;
}

/** Route costs to a near supply, or else to the post that looks down the busiest lane without standing in it. */
function plan(siege: Siege, tank: Player): Uint16Array {
  const costs = costsOf(siege);
  const fromHere = routeCosts(costs, [tank]);
  const trip = (to: Point): number => fromHere[nodeAt(to)] ?? UNREACHABLE;
  const supplies = siege.supplies.filter((supply) => trip(supply) < SUPPLY_TRIP);
  if (supplies.length > 0) return routeCosts(costs, supplies);

  const load = traffic(siege);
  const partners = siege.players.filter((other) => other !== tank).map(plotAt);
  const mount = siege.arsenal.mounts[tank.seat];
  const weaponReach = mount ? WEAPONS[mount.weapon].reach + 1 : 0;
  const worth = (plot: Plot): number => {
    const post = plotCentre(plot);
    if (trip(post) === UNREACHABLE || partners.includes(plot)) return 0;
    const lanes = DIRECTIONS.map((direction) => {
      const clear = Math.min(REACH, range(siege, post, direction));
      let sum = 0;
      for (let tiles = 2; tiles < clear; tiles += 2) {
        const guns = tiles <= weaponReach ? 2 : 1;
        sum += guns * (load[plotAt(ahead(post, direction, tiles))] ?? 0);
      }
      return sum;
    });
    return (Math.max(...lanes) * (load[plot] ? 0.35 : 1)) / (10 + trip(post));
  };
  const worths = PLOTS.map(worth);
  const best = Math.max(...worths);
  return routeCosts(costs, [best > 0 ? plotCentre(worths.indexOf(best)) : tank]);
}

/** The way to the nearest raider that will be in a clear line when a shell gets there, of those that are `open`. */
export function shot(siege: Siege, tank: Player, open: (way: Direction) => boolean = () => true): Direction | null {
  let nearest = REACH;
  let best: Direction | null = null;
  for (const raider of siege.raiders) {
    if (!isHostile(raider) || Math.min(Math.abs(raider.x - tank.x), Math.abs(raider.y - tank.y)) > 2) continue;
    const lead = siege.effects.bell > 0 ? 0 : (speedOf(raider) * distance(tank, raider)) / TANK.shellSpeed;
    const led = { x: raider.x + raider.heading.x * lead, y: raider.y + raider.heading.y * lead };
    for (const direction of DIRECTIONS) {
      const gap = gapTo(tank, direction, led, RAIDERS[raider.kind].radius + SHELL_HALF_WIDTH / 2);
      if (gap >= nearest || range(siege, tank, direction) < gap || !open(direction)) continue;
      nearest = gap;
      best = direction;
    }
  }
  return best;
}

/** A bot's tank: it takes any clear shot with either gun, and otherwise drives to its post. */
export function createGunner(): (siege: Siege, tank: Player) => Command {
  let route: Uint16Array | null = null;
  return (siege, tank) => {
    if (tank.status !== 'active') return IDLE;
    if (!route || siege.tick % REPLAN === 0) route = plan(siege, tank);
    const aim = tank.reload <= 1 ? shot(siege, tank) : null;
    const second = weaponAim(siegeFront(siege), tank);
    const facing = aim ?? second;
    if (facing) return { direction: facing === tank.facing ? null : facing, fire: !!aim, weapon: facing === second };
    const course = downhill(route, tank, tank.facing);
    if (!course) return IDLE;
    const direction = steer(tank, course);
    const walled =
      sweep(siege.field, tank, HULL.halfWidth, direction, TOUCH, (terrain) => terrain === Terrain.brick) < Infinity;
    return { direction, fire: walled };
  };
}
