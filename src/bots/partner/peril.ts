import { ENEMIES } from '../../content/enemies';
import { DRUM, PLAYER } from '../../content/rules';
import type { Point } from '../../content/stage';
import { seconds, TICKS_PER_SECOND } from '../../content/time';
import { gunOf } from '../../sim/arcade/players';
import { directionOf, distance, HEADINGS, turned } from '../../sim/geometry';
import { onIce } from '../../sim/physics/driving';
import type { Enemy, Game, Player } from '../../sim/state';
import { isTurned } from '../../sim/weapons/hacks';
import type { Stance } from '../../sim/weapons/reach';
import { HIT_SPAN, range } from '../aim';
import { chainFrom } from './drums';
import { roomFor } from './footwork';
import { mayFireAt, PARRY_SPAN } from './gunnery';
import { speedOf } from './human';
import { asideOf, leadOf } from './lanes';

/** Ticks of shield or of stilled enemies below which it takes care again. */
const WARY = seconds(0.8);
/** Tiles beside an enemy's line that count as in it. */
const SPAN = HIT_SPAN + 0.1;
/** Tiles within which an enemy is too near to parry, and beyond which it is no worry. */
const TOO_NEAR = 2;
const TOO_FAR = 11;

/** Seconds until its gun can fire. */
function readyIn(game: Game, bot: Player): number {
  const flying = game.shells.filter(({ owner }) => owner === bot.id);
  const most = bot.effects.ammo > 0 ? PLAYER.rapidShells : gunOf(bot).shells;
  const lands = flying.map((shell) => range(game, shell, shell.facing) / shell.speed);
  return Math.max(bot.reload / TICKS_PER_SECOND, flying.length < most ? 0 : Math.min(...lands));
}

/** How far it would fall short of dodging or parrying a shell that an enemy fired now: 0 if it would manage. */
function shortfall(game: Game, bot: Player, at: Point, enemy: Enemy, gun: Stance): number {
  const [lead, aside] = [leadOf(gun, at), asideOf(gun, at)];
  if (lead <= 0 || lead > TOO_FAR || aside >= SPAN || range(game, gun, gun.facing) < lead - SPAN) return 0;
  const arrival = (lead - SPAN) / ENEMIES[enemy.kind].shellSpeed;
  const speed = speedOf(bot) * (onIce(game, bot) ? 0.45 : 1);

  const { across } = HEADINGS[gun.facing];
  let getaway = 1;
  for (const sign of [1, -1]) {
    const tiles = SPAN - (at[across] - gun[across]) * sign;
    if (roomFor(game, bot, directionOf(across, sign), tiles, at) >= tiles) getaway = Math.min(getaway, tiles / speed);
  }
  if (getaway <= arrival) return 0;
  const answer = Math.max(readyIn(game, bot), (aside - PARRY_SPAN) / speed) + 0.03;
  const back = { x: at.x, y: at.y, facing: turned(gun.facing, 2) };
  if (lead > TOO_NEAR && answer <= arrival && mayFireAt(game, bot, back, enemy)) return 0;
  return 1 + Math.min(getaway, 1) - arrival;
}

/** How exposed the bot would be at a point, in `time` seconds, to shells that are yet to be fired. */
export function exposureAt(game: Game, bot: Player, at: Point, time: number): number {
  if (bot.effects.umbrella > WARY || game.effects.bell > WARY) return 0;
  let exposure = 0;
  for (const enemy of game.enemies) {
    const [x, y] = [enemy.x + enemy.velocity.x * time, enemy.y + enemy.velocity.y * time];
    if (isTurned(enemy) || Math.min(Math.abs(x - at.x), Math.abs(y - at.y)) >= SPAN) continue;
    exposure += shortfall(game, bot, at, enemy, { x, y, facing: enemy.facing });
  }
  return exposure;
}

/** Tiles by which a point is inside the blast of the drums that are burning, and of those that they will light. */
export function blastAt(game: Game, bot: Player, at: Point): number {
  if (game.fuses.length === 0 || bot.effects.umbrella > 2 * WARY) return 0;
  return Math.max(0, ...chainFrom(game.field, game.fuses).map((drum) => DRUM.radius + 0.3 - distance(drum, at)));
}
