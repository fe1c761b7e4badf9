import type { Point } from '../content/stage';
import { temperOf } from '../sim/arcade/enemies';
import { DIRECTIONS } from '../sim/command';
import { ahead, distance, gapTo, overlap, turned } from '../sim/geometry';
import { BLOCKED, nodeAt, nodeCosts, nodePoint, routeCosts, throughBrick, UNREACHABLE } from '../sim/routes';
import type { Enemy, Game, Player } from '../sim/state';
import { isTurned } from '../sim/weapons/hacks';
import { range } from './aim';

/** The route cost that a supply is worth while the beacon is safe. */
const SUPPLY_TRIP = 22;
/** Tiles from the beacon within which an enemy comes before all else. */
const HOME_RANGE = 8;

/** Route costs towards whatever the bot most wants now: a supply, or a place to shoot the worst enemy from. */
export function plan(game: Game, player: Player): Uint16Array {
  const costs = nodeCosts(game.field, throughBrick).map((cost, node) =>
    cost > 1 && overlap(nodePoint(node), game.beacon, 3) ? BLOCKED : cost,
  );
  const fromHere = routeCosts(costs, [player]);
  const trip = (to: Point): number => fromHere[nodeAt(to)] ?? UNREACHABLE;

  const urgency = (enemy: Enemy): number =>
    2 * distance(enemy, game.beacon) + distance(enemy, player) - (temperOf(game, enemy) === 'raid' ? 14 : 0);
  const ranked = game.enemies.filter((enemy) => !isTurned(enemy)).sort((a, b) => urgency(a) - urgency(b));
  const quarry = ranked[player.seat] ?? ranked[0];
  const raided = ranked.some((enemy) => temperOf(game, enemy) === 'raid' && distance(enemy, game.beacon) < HOME_RANGE);

  const crates = game.arsenal && !game.arsenal.mounts[player.seat] ? game.arsenal.crates : [];
  const supplies = [...game.supplies, ...crates].filter((supply) => trip(supply) < (raided ? 4 : SUPPLY_TRIP));
  if (supplies.length > 0) return routeCosts(costs, supplies);
  if (!quarry) return routeCosts(costs, [player]);
  const posts = firingPosts(game, quarry).filter((post) => trip(post) < UNREACHABLE);
  return routeCosts(costs, posts.length > 0 ? posts : [quarry]);
}

/** Nodes with a clear line to the enemy, from which a miss can't hit the beacon. */
function firingPosts(game: Game, enemy: Enemy): Point[] {
  const node = nodePoint(nodeAt(enemy));
  return DIRECTIONS.flatMap((direction) => {
    const clear = range(game, node, direction);
    const endangers = gapTo(node, turned(direction, 2), game.beacon, 2.3) < Infinity;
    return (endangers ? [2] : [2, 3, 4, 5])
      .filter((tiles) => tiles < clear)
      .map((tiles) => ahead(node, direction, tiles));
  });
}
