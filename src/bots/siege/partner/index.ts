import { type Command, type Direction, IDLE } from '../../../sim/command';
import { PARTNER_SEAT } from '../../../sim/seats';
import { siegeFront } from '../../../sim/siege/front';
import type { Siege } from '../../../sim/siege/state';
import { sharePrizes } from '../../partner/claims';
import { MOVES, type Move, poaches } from '../../partner/footwork';
import { isInTheWay } from '../../partner/manners';
import { travel } from '../../partner/travel';
import { isCommitted } from '../../partner/weapon';
import { quarry, weaponAim } from '../../trigger';
import { shot } from '../gunner';
import { plan } from './plan';
import { endsOnWall, isWalledIn, sparesWalls } from './walls';

/** Tiles that a ram may shove it between a weapon's trigger and its blow, and that it may move in the last tick. */
const LEEWAY = { trigger: 1, blow: 0.3 } as const;

/** The partner's command in Siege. It follows from the game alone, and never holds an order. */
export function siegePartnerCommand(siege: Siege): Command {
  const bot = siege.players[PARTNER_SEAT];
  const mount = siege.arsenal.mounts[PARTNER_SEAT];
  if (bot?.status !== 'active' || !mount) return IDLE;
  const front = siegeFront(siege);
  const { left, free } = sharePrizes(siege);
  const stance = (facing: Direction) => ({ x: bot.x, y: bot.y, facing });
  const wields = (facing: Direction): boolean =>
    quarry(front, bot, facing) > 0 && sparesWalls(siege, stance(facing), mount.weapon, LEEWAY.trigger);
  const allowed = (move: Move): boolean =>
    !poaches(siege, bot, move, left) &&
    (!isCommitted(mount) || sparesWalls(siege, stance(move ?? bot.facing), mount.weapon, LEEWAY.blow));

  const course = travel(siege, bot, plan(siege, bot, left, free));
  const aim = bot.reload <= 1 ? shot(siege, bot, (facing) => !endsOnWall(siege, stance(facing))) : null;
  // It stands for its weapon, unless the human is waiting for it to move.
  const second = isInTheWay(siege, bot) ? null : weaponAim(front, bot);
  const held = aim ?? (second && wields(second) ? second : null);
  const wish = held ? (held === bot.facing ? null : held) : course.direction;
  const direction = [wish, ...MOVES].find(allowed) ?? null;
  const facing = direction ?? bot.facing;
  const digs = course.fire && direction === course.direction && isWalledIn(siege, bot);
  return { direction, fire: facing === aim || digs, weapon: wields(facing) };
}
