import type { Point } from '../../../content/stage';
import { seconds } from '../../../content/time';
import { WEAPONS } from '../../../content/weapons/weapons';
import { DIRECTIONS } from '../../../sim/command';
import { ahead } from '../../../sim/geometry';
import { BLOCKED, byStreet, nodeAt, nodeCosts, nodePoint } from '../../../sim/routes';
import { pressesOf } from '../../../sim/siege/hooks/presses';
import { gaitOf } from '../../../sim/siege/march';
import { PLOTS, type Plot, plotAt, plotCentre } from '../../../sim/siege/plots';
import { isHostile } from '../../../sim/siege/raiders';
import type { Siege } from '../../../sim/siege/state';
import { isRiver, wayFrom, waysOf } from '../../../sim/siege/ways';
import type { Player } from '../../../sim/state';
import { range } from '../../aim';
import { Chart, REST, remembering, rounded } from '../../partner/chart';
import type { Prize } from '../../partner/claims';
import { stanceAt } from '../../partner/lanes';
import { type Courtesies, courtesiesOf, mindManners } from '../../partner/manners';
import { costsOf, REACH } from '../gunner';
import { deadEnds, lanesTo } from './dead-ends';
import { endsOnWall, isWalledIn } from './walls';

/** The costs of errands, in tiles of driving: a supply, the best post, and how much dearer one that sees nothing is. */
const COSTS = { prize: 0, post: 16, blind: 45 } as const;
/** Plots ahead of a raider that count as about to be driven over. */
const FORESIGHT = 6;
/** Tiles from the beacon at which a raider counts double. */
const CLOSE = 20;
/** The traffic of the busiest plot. Coarse steps keep the plan from changing with every hit. */
const BUSIEST = 6;
/** No tower can be built under a tank, so it moves to another plot this often. */
const SHIFT = seconds(8);

/** All that the plan reads. */
interface Sketch extends Courtesies {
  traffic: number[];
  prizes: Point[];
  weaponReach: number;
  /** The colour of the chessboard's plots that it may stop on. */
  shift: number;
  refits: number;
  digs: boolean;
}

/** How much is about to drive over each plot. Between waves, that is the start of each gate's way. */
function trafficOf(siege: Siege): number[] {
  const load = PLOTS.map(() => 0);
  const add = (plots: readonly Plot[], weight: number): void => {
    for (const plot of plots) load[plot] = (load[plot] ?? 0) + weight;
  };
  const raiders = siege.raiders.filter(isHostile);
  for (const raider of raiders) {
    const urgency = 1 + (CLOSE / Math.max(4, raider.remaining)) * (CLOSE / Math.max(4, raider.remaining));
    add(wayFrom(waysOf(siege, gaitOf(raider)), raider.to).slice(0, FORESIGHT), urgency * Math.sqrt(raider.fullHealth));
  }
  if (raiders.length === 0)
    for (const gate of siege.stage.gates) add(wayFrom(waysOf(siege, 'heavy'), plotAt(gate)).slice(1, 2 * FORESIGHT), 1);
  const most = Math.max(...load) || 1;
  return load.map((each) => Math.ceil((BUSIEST * each) / most));
}

/** The traffic in the best lane that a post may fire down. Standing in the traffic gets it rammed. */
function worthOf(siege: Siege, { traffic, weaponReach }: Sketch, plot: Plot): number {
  const post = plotCentre(plot);
  let best = 0;
  for (const facing of DIRECTIONS) {
    let [sum, clear] = [0, Infinity];
    for (let tiles = 2; tiles < REACH; tiles += 2) {
      const load = traffic[plotAt(ahead(post, facing, tiles))];
      if (!load) continue;
      if (clear === Infinity) clear = range(siege, post, facing);
      if (tiles < clear) sum += load * (tiles <= weaponReach ? 2 : 1);
    }
    if (sum > best && !endsOnWall(siege, stanceAt(post, facing))) best = sum;
  }
  return traffic[plot] ? best / 3 : best;
}

function draw(siege: Siege, sketch: Sketch): Chart {
  const streets = nodeCosts(siege.field, byStreet);
  const chart = new Chart(sketch.digs ? costsOf(siege) : streets);
  mindManners(chart, siege.field, sketch);
  for (const press of pressesOf(siege)) chart.charge(plotCentre(press), 1, 6, 100);
  for (const prize of sketch.prizes) chart.offer(prize, COSTS.prize);
  // It couldn't make way in a dead end, nor in a lane that ends at what it leaves for the human.
  const traps = deadEnds(streets);
  for (const node of lanesTo(streets, sketch.left)) chart.charge(nodePoint(node), 0, 2, REST);

  const worths = PLOTS.map((plot) =>
    streets[nodeAt(plotCentre(plot))] === BLOCKED ? 0 : worthOf(siege, sketch, plot),
  );
  const best = Math.max(...worths) || 1;
  for (const plot of PLOTS) {
    const post = plotCentre(plot);
    // A frozen river takes all that is on it when it thaws.
    if (isRiver(siege, plot)) chart.charge(post, 1, 200);
    if (sketch.traffic[plot]) chart.charge(post, 0, 1);
    if (plot % 2 !== sketch.shift || streets[nodeAt(post)] === BLOCKED || isWalledIn(siege, post)) continue;
    if (!traps.has(nodeAt(post))) chart.offer(post, COSTS.post + COSTS.blind * (1 - (worths[plot] ?? 0) / best));
  }
  return chart;
}

const slopeOf = remembering(draw);

/** The slope down to a supply that it may take, or to a post that looks down a busy lane. */
export function plan(siege: Siege, bot: Player, left: readonly Prize[], free: readonly Prize[]): Uint16Array {
  const mount = siege.arsenal.mounts[bot.seat];
  return slopeOf(siege, {
    ...courtesiesOf(siege, bot, left),
    traffic: trafficOf(siege),
    prizes: free.map(rounded),
    weaponReach: mount ? WEAPONS[mount.weapon].reach + 1 : 0,
    shift: Math.floor(siege.tick / SHIFT) % 2,
    refits: siege.refits,
    digs: isWalledIn(siege, bot),
  });
}
