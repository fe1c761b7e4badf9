import { ENEMIES } from '../../content/enemies';
import { DRUM, GUNS, PLAYER } from '../../content/rules';
import type { Point } from '../../content/stage';
import { Terrain } from '../../content/terrain';
import { temperOf } from '../../sim/arcade/enemies';
import { gunOf } from '../../sim/arcade/players';
import { DIRECTIONS } from '../../sim/command';
import { ahead, distance, turned } from '../../sim/geometry';
import { byStreet, nodeAt, nodeCosts, type Toll } from '../../sim/routes';
import type { Enemy, Game, Player } from '../../sim/state';
import { isTurned } from '../../sim/weapons/hacks';
import type { Stance } from '../../sim/weapons/reach';
import { Chart, REST, remembering, rounded } from './chart';
import type { Prize } from './claims';
import { chainFrom, drumsOf } from './drums';
import { intercepts } from './human';
import { flightOf, furthestFlightOf, inLine, stanceAt } from './lanes';
import { type Courtesies, courtesiesOf, mindManners } from './manners';
import { meetsRing, RING } from './restraint';

/** The costs of errands, in tiles of driving. Those of an enemy grow with its distance from the beacon. */
const COSTS = { raider: 0, hunter: 30, roamer: 36, perTile: 1.5, prize: 36, lifebuoy: 20, watch: 80 } as const;
/** Tiles from an enemy at which it shoots from the side or behind, and from the front. */
const FLANK = [2, 7] as const;
const FRONT = [5, 9] as const;
/** Tiles from the beacon's centre at which it keeps watch. */
const WATCH = 5;

const going: Toll = (terrain) => {
  if (terrain === Terrain.brick) return 5;
  return terrain === Terrain.ice ? 2 : byStreet(terrain);
};

interface Quarry extends Stance {
  cost: number;
  /** Tiles of its line of fire in which there is no time to dodge. Zero while it can't shoot. */
  deadly: number;
  moving: boolean;
}

/** All that the plan reads, in whole tiles, so that it changes only a few times a second. */
interface Sketch extends Courtesies {
  quarries: Quarry[];
  prizes: (Point & { cost: number })[];
  blasts: Point[];
  shellSpeed: number;
}

function quarryOf(game: Game, bot: Player, enemy: Enemy): Quarry {
  const at = rounded(enemy);
  const base = { raid: COSTS.raider, hunt: COSTS.hunter, roam: COSTS.roamer }[temperOf(game, enemy)];
  const harmless = game.effects.bell > 120 || bot.effects.umbrella > 120;
  return {
    ...at,
    facing: enemy.facing,
    cost: Math.round(base + COSTS.perTile * distance(at, game.beacon)),
    deadly: harmless ? 0 : Math.ceil(1.5 + ENEMIES[enemy.kind].shellSpeed / PLAYER.speed),
    moving: enemy.stuck === 0 && game.effects.bell === 0,
  };
}

function costOf(game: Game, bot: Player, prize: Prize): number {
  if ('weapon' in prize) return game.arsenal?.mounts[bot.seat] ? REST : COSTS.prize;
  if (prize.kind === 'cog' && bot.cogs === GUNS.length - 1) return REST;
  return prize.kind === 'lifebuoy' ? COSTS.lifebuoy : COSTS.prize;
}

/** Offers the places from which an enemy can be shot. Where a miss would do harm, only point blank will serve. */
function offerPosts(chart: Chart, game: Game, { human, shellSpeed }: Sketch, quarry: Quarry, at: Point): void {
  const { field, beacon } = game;
  for (const side of DIRECTIONS) {
    const clear = flightOf(field, stanceAt(at, side));
    const through = stanceAt(at, turned(side, 2));
    const beyond = furthestFlightOf(field, through, false);
    const harmful =
      meetsRing(beacon, through, beyond) || drumsOf(field).some((drum) => inLine(through, beyond, drum, 1));
    const facesIt = side === quarry.facing && quarry.deadly > 0;
    const [nearest, furthest] = facesIt ? FRONT : FLANK;
    for (let tiles = nearest; tiles <= furthest && tiles < clear; tiles++) {
      const post = ahead(at, side, tiles);
      const flight = { x: post.x, y: post.y, facing: through.facing, length: tiles + beyond, speed: shellSpeed };
      if (tiles > nearest && meetsRing(beacon, flight, tiles - 1)) continue;
      const risky = harmful || (!!human && intercepts(human, PLAYER.speed, flight));
      if (!risky) chart.offer(post, quarry.cost + (facesIt ? 3 : 0));
      else if (tiles === nearest && !facesIt) chart.offer(post, quarry.cost + 10);
    }
  }
}

function draw(game: Game, sketch: Sketch): Chart {
  const { field, beacon } = game;
  const streets = nodeCosts(field, byStreet);
  const chart = new Chart(nodeCosts(field, going));
  mindManners(chart, field, sketch);
  chart.charge(beacon, RING, 200);
  for (const gate of game.stage.gates) chart.charge(gate, 2, 2, 10);
  for (const blast of sketch.blasts) chart.charge(blast, DRUM.radius, 30);
  for (const drum of drumsOf(field)) chart.charge(drum, DRUM.radius, 0, 2);

  for (const side of DIRECTIONS) {
    const watch = ahead(beacon, side, WATCH);
    for (const along of [-2, -1, 0, 1, 2]) {
      const post = ahead(watch, turned(side, 1), along);
      if (streets[nodeAt(post)] === 1) chart.offer(post, COSTS.watch + distance(post, { x: 13, y: 13 }));
    }
  }
  for (const prize of sketch.prizes) chart.offer(prize, prize.cost);
  for (const quarry of sketch.quarries) {
    chart.charge(quarry, 1, 20);
    if (quarry.deadly > 0) chart.charge(quarry, 2, 3);
    const deadly = Math.min(quarry.deadly, flightOf(field, quarry));
    for (let tiles = 2; tiles <= deadly; tiles++) chart.charge(ahead(quarry, quarry.facing, tiles), 0, 6);
    offerPosts(chart, game, sketch, quarry, quarry);
    // One that drives is waylaid further along its street.
    for (let tiles = 1; quarry.moving && tiles <= 3; tiles++) {
      const next = ahead(quarry, quarry.facing, tiles);
      if (streets[nodeAt(next)] !== 1) break;
      offerPosts(chart, game, sketch, quarry, { x: next.x, y: next.y });
    }
  }
  return chart;
}

const slopeOf = remembering(draw);

/** The slope down to whatever the bot most wants: a place to shoot the worst enemy from, a prize, or its watch. */
export function plan(game: Game, bot: Player, left: readonly Prize[], free: readonly Prize[]): Uint16Array {
  return slopeOf(game, {
    ...courtesiesOf(game, bot, left),
    quarries: game.enemies.filter((enemy) => !isTurned(enemy)).map((enemy) => quarryOf(game, bot, enemy)),
    prizes: free.map((prize) => ({ ...rounded(prize), cost: costOf(game, bot, prize) })),
    blasts: chainFrom(game.field, game.fuses),
    shellSpeed: gunOf(bot).shellSpeed,
  });
}
