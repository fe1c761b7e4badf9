import { HULL, SHELL_HALF_WIDTH } from '../../content/rules';
import type { Point } from '../../content/stage';
import { stopsHulls, Terrain } from '../../content/terrain';
import { type Command, type Direction, IDLE } from '../../sim/command';
import { sweep } from '../../sim/field';
import { ahead, directionOf, HEADINGS, TOUCH, turned } from '../../sim/geometry';
import { gapToHulls, onIce } from '../../sim/physics/driving';
import { downhill, steer } from '../../sim/routes';
import type { Game, Player } from '../../sim/state';
import { rounded } from './chart';
import { SLACK } from './lanes';

/** Tiles off a node at which it has arrived. */
const ARRIVED = 0.15;
/** Tiles ahead of its hull at which it starts on a wall. */
const DIG = 0.6;

const go = (direction: Direction): Command => ({ direction, fire: false });
const isBrick = (terrain: Terrain): boolean => terrain === Terrain.brick;

function isWalled({ field }: Game, bot: Player, way: Direction): boolean {
  return sweep(field, bot, HULL.halfWidth, way, TOUCH, stopsHulls) < Infinity;
}

/** Pulls up on the node, where its shells meet those that come down the street. */
function park(game: Game, bot: Player): Command {
  const node = rounded(bot);
  const axis = (['x', 'y'] as const).find((each) => Math.abs(node[each] - bot[each]) > ARRIVED);
  const way = axis && directionOf(axis, node[axis] - bot[axis]);
  return way && !onIce(game, bot) && !isWalled(game, bot, way) ? go(way) : IDLE;
}

/** One tick's drive down a slope. It fires only to get through brick, and the caller says whether it may. */
export function travel(game: Game, bot: Player, slope: Uint16Array): Command {
  const course = downhill(slope, bot, bot.facing);
  if (!course) return park(game, bot);
  const { across } = HEADINGS[course];
  const offset = Math.round(bot[across]) - bot[across];
  if (Math.abs(offset) > SLACK && gapToHulls(game, bot, course) < SLACK) return go(directionOf(across, offset));

  const bricked = (from: Point, half: number, way: Direction = course): boolean =>
    sweep(game.field, from, half, way, DIG + HULL.halfWidth - half, isBrick) < Infinity;
  const middle = { x: bot.x, y: bot.y, [across]: Math.round(bot[across]) };
  const [right, left] = [turned(course, 1), turned(course, -1)];
  // A sliver on each side is too narrow to pass, and a shell from the middle would fly between them.
  const pinched = [right, left].every((side) => bricked(ahead(middle, side, 0.75), SHELL_HALF_WIDTH));
  if (pinched && !bricked(middle, SHELL_HALF_WIDTH))
    return bricked(bot, SHELL_HALF_WIDTH) ? { direction: course, fire: true } : go(right);

  // Half a brick or a hull may keep it from lining up. It then drives on as it is, or failing that shoots the brick away.
  const lining = steer(bot, course);
  const stopped = (way: Direction): boolean => isWalled(game, bot, way) || gapToHulls(game, bot, way) < TOUCH;
  const direction = stopped(lining) && !stopped(course) ? course : lining;
  const digs = direction === course || isWalled(game, bot, direction);
  return { direction, fire: digs && bricked(bot, SHELL_HALF_WIDTH, direction) };
}
