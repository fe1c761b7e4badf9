import { seconds, TICKS_PER_SECOND } from '../../content/time';
import { campaignFront } from '../../sim/arcade/front';
import { canFire } from '../../sim/arcade/players';
import { type Command, type Direction, IDLE } from '../../sim/command';
import { directionOf, HEADINGS } from '../../sim/geometry';
import { onIce } from '../../sim/physics/driving';
import { PARTNER_SEAT } from '../../sim/seats';
import type { Game, Player } from '../../sim/state';
import { isArmed } from '../../sim/weapons/state';
import { quarry } from '../trigger';
import { type Prize, sharePrizes } from './claims';
import { harmOf, type Incoming, incoming, MOVES, type Move, poaches, STRIDE, trackOf } from './footwork';
import { clearShot, PARRY_SPAN, parry } from './gunnery';
import { asideOf } from './lanes';
import { blastAt, exposureAt } from './peril';
import { plan } from './plan';
import { mayFire } from './restraint';
import { travel } from './travel';
import { isCommitted, mayWield } from './weapon';

/** What it would least like a move to bring, worst first. */
const WEIGHTS = { misfire: 10_000, shell: 1000, blast: 500, poaching: 400, exposure: 20 } as const;
/** Ticks ahead at which it judges where a move has put it. */
const GLANCE = seconds(0.12);
/** Tiles that it may still move between a weapon's trigger and its blow, and in the tick before the blow. */
const LEEWAY = { trigger: 1, blow: 0.3 } as const;

const shoot = (bot: Player, facing: Direction): Command => ({
  direction: facing === bot.facing ? null : facing,
  fire: true,
});

function misfires(game: Game, bot: Player, move: Move): boolean {
  const mount = game.arsenal?.mounts[bot.seat];
  if (!mount || !isCommitted(mount)) return false;
  const [next = bot] = trackOf(game, bot, move, STRIDE);
  return !mayWield(game, { x: next.x, y: next.y, facing: move ?? bot.facing }, mount.weapon, LEEWAY.blow);
}

function perilOf(game: Game, bot: Player, move: Move, shells: readonly Incoming[], left: readonly Prize[]): number {
  const glance = onIce(game, bot) ? 3 * GLANCE : GLANCE;
  const track = trackOf(game, bot, move, shells.length > 0 ? undefined : glance);
  const soon = track[Math.floor(glance / STRIDE) - 1] ?? bot;
  return (
    WEIGHTS.misfire * Number(misfires(game, bot, move)) +
    WEIGHTS.shell * Math.max(0, ...shells.map((shell) => harmOf(shell, track))) +
    WEIGHTS.blast * blastAt(game, bot, soon) +
    WEIGHTS.poaching * Number(poaches(game, bot, move, left)) +
    WEIGHTS.exposure * exposureAt(game, bot, soon, glance / TICKS_PER_SECOND)
  );
}

/** It shoots down what would hit it, takes any clear shot, and otherwise follows its plan as far as that is safe. */
function drive(game: Game, bot: Player): Command {
  const { left, free } = sharePrizes(game);
  const shells = incoming(game, bot);
  const standing = shells.length > 0 ? trackOf(game, bot, null) : [];
  const [threat] = shells
    .filter((shell) => harmOf(shell, standing) >= 1)
    .sort((a, b) => harmOf(b, standing) - harmOf(a, standing));
  const aim = threat ? parry(game, bot, threat.shell) : clearShot(game, bot);
  if (aim) {
    const shot = shoot(bot, aim);
    if (!misfires(game, bot, shot.direction) && !poaches(game, bot, shot.direction, left)) return shot;
  }

  const wish = travel(game, bot, plan(game, bot, left, free));
  let [best, least] = [wish.direction, perilOf(game, bot, wish.direction, shells, left)];
  for (const move of least > 0 ? [null, bot.facing, ...MOVES] : []) {
    const peril = perilOf(game, bot, move, shells, left);
    if (peril < least) [best, least] = [move, peril];
  }
  if (threat && least >= WEIGHTS.shell && least < WEIGHTS.misfire && asideOf(threat.shell, bot) >= PARRY_SPAN) {
    // No way out: it lines up with the shell, to shoot it.
    const { across } = HEADINGS[threat.shell.facing];
    const direction = directionOf(across, threat.shell[across] - bot[across]);
    if (!misfires(game, bot, direction)) return { direction, fire: false };
  }
  const digs = wish.fire && best === wish.direction && canFire(game, bot);
  return { direction: best, fire: digs && mayFire(game, bot, { x: bot.x, y: bot.y, facing: best ?? bot.facing }) };
}

/** The partner's command in Classic and Endless. It follows from the game alone, so a copy goes on the same. */
export function partnerCommand(game: Game): Command {
  const bot = game.players[PARTNER_SEAT];
  // A stunned tank fires but doesn't turn, so it would shoot where it hadn't looked.
  if (bot?.status !== 'active' || bot.stun > 0) return IDLE;
  const command = drive(game, bot);
  const mount = game.arsenal?.mounts[bot.seat];
  if (!mount || !isArmed(game)) return command;
  const from = { x: bot.x, y: bot.y, facing: command.direction ?? bot.facing };
  // A shell that counts on hitting its enemy would fly on if the weapon got there first.
  const shots = [...game.shells.filter(({ owner }) => owner === bot.id), ...(command.fire ? [from] : [])];
  const weapon =
    quarry(campaignFront(game), bot, from.facing) > 0 &&
    mayWield(game, from, mount.weapon, LEEWAY.trigger) &&
    shots.every((shot) => mayFire(game, bot, shot));
  return { ...command, weapon };
}
