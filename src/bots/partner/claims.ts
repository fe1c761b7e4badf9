import { HULL } from '../../content/rules';
import type { Point } from '../../content/stage';
import { SUPPLY } from '../../content/supplies';
import { seconds, TICKS_PER_SECOND } from '../../content/time';
import { CRATES } from '../../content/weapons/weapons';
import type { Field } from '../../sim/field';
import { ahead, distance, overlap } from '../../sim/geometry';
import { nodeAt, nodeCosts, routeCosts, throughBrick, UNREACHABLE } from '../../sim/routes';
import type { Game, Player, Supply } from '../../sim/state';
import type { Crate } from '../../sim/weapons/state';
import { humanOf, speedOf } from './human';
import { leadOf } from './lanes';

export type Prize = Supply | Crate;

/** Ticks after a drop in which the human may make up their mind. */
const FIRST_REFUSAL = seconds(5);
/** Tiles within which a prize is the human's whichever way they face, and within which it is unless they turn their back. */
const AT_HAND = 8;
const IN_VIEW = 16;
/** Tiles between centres at which a tank takes a prize. */
const GRASP = HULL.halfWidth + Math.max(SUPPLY.halfWidth, CRATES.halfWidth);

const memo = new WeakMap<Prize, { field: Field; revision: number; trips: Uint16Array }>();

function tripTo(field: Field, prize: Prize, from: Point): number {
  let known = memo.get(prize);
  if (known?.field !== field || known.revision !== field.revision) {
    known = { field, revision: field.revision, trips: routeCosts(nodeCosts(field, throughBrick), [prize]) };
    memo.set(prize, known);
  }
  return known.trips[nodeAt(from)] ?? UNREACHABLE;
}

function isGoingFor({ field }: Game, human: Player, prize: Prize): boolean {
  const away = distance(human, prize);
  if ((away - GRASP) / speedOf(human) > prize.life / TICKS_PER_SECOND && human.effects.magnet === 0) return false;
  if (away <= AT_HAND) return true;
  // One who stops or turns aside on the way hasn't given it up, whatever walls lie between.
  if (away <= IN_VIEW && leadOf(human, prize) > -1) return true;
  const trip = tripTo(field, prize, human);
  const towards = leadOf(human, prize) > 1 || tripTo(field, prize, ahead(human, human.facing, 1)) < trip;
  // A tank that shoots its way through brick stands still.
  const busy = human.velocity.x !== 0 || human.velocity.y !== 0 || human.reload > 0;
  return towards && (busy || trip <= IN_VIEW);
}

/** Whether the bot must leave a prize lying. It leaves every magnet, which would take supplies from under the human. */
function isLeft(game: Game, prize: Prize): boolean {
  const human = humanOf(game);
  const life = 'kind' in prize ? SUPPLY.life : CRATES.life;
  if ('kind' in prize && prize.kind === 'magnet') return true;
  if (game.players[0]?.status !== 'out' && life - prize.life < FIRST_REFUSAL) return true;
  return !!human && isGoingFor(game, human, prize);
}

/** The supplies and crates on the field: those that it leaves for the human, and those that it may take. */
export function sharePrizes(game: Game): { left: Prize[]; free: Prize[] } {
  const prizes = [...game.supplies, ...(game.arsenal?.crates ?? [])];
  const left = prizes.filter((prize) => isLeft(game, prize));
  return { left, free: prizes.filter((prize) => !left.includes(prize)) };
}

/** Whether the bot would take a prize if it stood at a point, or within `margin` tiles of it. */
export function grasps(bot: Player, at: Point, prize: Prize, margin: number): boolean {
  const drawn = bot.effects.magnet > 0 && 'kind' in prize && distance(at, prize) <= SUPPLY.magnetRange + margin;
  return drawn || overlap(at, prize, GRASP + margin);
}
