import { ENEMIES } from '../../content/enemies';
import { SHELL_HALF_WIDTH } from '../../content/rules';
import { TICKS_PER_SECOND } from '../../content/time';
import { canFire, gunOf } from '../../sim/arcade/players';
import { DIRECTIONS, type Direction } from '../../sim/command';
import { gapTo, turned } from '../../sim/geometry';
import type { Enemy, Game, Player, Shell } from '../../sim/state';
import { isTurned } from '../../sim/weapons/hacks';
import type { Stance } from '../../sim/weapons/reach';
import { HIT_SPAN, range, whereMet } from '../aim';
import { asideOf, leadOf, SLACK } from './lanes';
import { isContested, mayFire } from './restraint';

/** Tiles that it shoots over. A shell that misses leaves it with no answer until that has landed. */
const REACH = 13;
/** Tiles off its line within which one shell is sure to meet another. */
export const PARRY_SPAN = 2 * SHELL_HALF_WIDTH - SLACK;

/** Tiles after which a shell has hit an enemy, whichever way that drives. Infinity if it might not. */
function sureHit(game: Game, bot: Player, from: Stance, enemy: Enemy): number {
  const gap = gapTo(from, from.facing, enemy, HIT_SPAN);
  const { shellSpeed } = gunOf(bot);
  const frozen = game.effects.bell > (gap / shellSpeed) * TICKS_PER_SECOND + 2;
  const speed = frozen ? 0 : ENEMIES[enemy.kind].speed;
  const time = gap / (shellSpeed - speed) + 1 / TICKS_PER_SECOND;
  const escapes = asideOf(from, enemy) + speed * time >= HIT_SPAN - SLACK;
  return escapes || isContested(game, enemy, time) ? Infinity : gap + speed * time;
}

/** Whether it may fire at an enemy in this direction. */
export function mayFireAt(game: Game, bot: Player, from: Stance, enemy: Enemy): boolean {
  return mayFire(game, bot, from) || mayFire(game, bot, from, sureHit(game, bot, from, enemy));
}

/** The way to the nearest enemy that will be in a clear line when a shell gets there, and that it may fire at. */
export function clearShot(game: Game, bot: Player): Direction | null {
  if (!canFire(game, bot)) return null;
  let nearest = REACH;
  let best: Direction | null = null;
  for (const enemy of game.enemies) {
    if (isTurned(enemy)) continue;
    const led = whereMet(bot, enemy);
    for (const facing of DIRECTIONS) {
      const gap = gapTo(bot, facing, led, HIT_SPAN - 2 * SLACK);
      if (gap >= nearest || range(game, bot, facing) < gap - 2 * SLACK) continue;
      if (!mayFireAt(game, bot, { x: bot.x, y: bot.y, facing }, enemy)) continue;
      nearest = gap;
      best = facing;
    }
  }
  return best;
}

/** The way to shoot a shell down, if it can and may. */
export function parry(game: Game, bot: Player, shell: Shell): Direction | null {
  const from = { x: bot.x, y: bot.y, facing: turned(shell.facing, 2) };
  const lead = leadOf(from, shell);
  if (lead < 0 || asideOf(from, shell) >= PARRY_SPAN || !canFire(game, bot)) return null;
  if (range(game, bot, from.facing) < lead - SHELL_HALF_WIDTH) return null;
  const { shellSpeed } = gunOf(bot);
  const time = lead / (shellSpeed + shell.speed);
  // The enemy's shell may reach the hull before they meet.
  const late = (lead - HIT_SPAN) / shell.speed <= time;
  const sure = late || isContested(game, shell, time) ? Infinity : shellSpeed * time;
  return mayFire(game, bot, from, sure) ? from.facing : null;
}
