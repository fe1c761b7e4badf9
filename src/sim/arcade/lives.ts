import { PLAYER } from '../../content/rules';
import type { Point } from '../../content/stage';
import { PLAYER_EFFECTS } from '../../content/supplies';
import { spot } from '../events';
import type { Game, Player } from '../state';

export function loseLife(game: Game, player: Player): void {
  game.lives = Math.max(0, game.lives - 1);
  player.status = 'out';
  player.cogs = player.stun = player.reload = player.velocity.x = player.velocity.y = 0;
  for (const effect of PLAYER_EFFECTS) player.effects[effect] = 0;
  if (game.arsenal) game.arsenal.mounts[player.seat] = null;
  game.events.push({ type: 'playerDestroyed', at: spot(player), seat: player.seat });
  if (game.lives > 0) recall(player);
}

/** Also brings back a partner who is out. */
export function gainLife(game: Game, at: Point): void {
  game.lives++;
  game.events.push({ type: 'extraLife', at: spot(at) });
  const out = game.players.find((player) => player.status === 'out');
  if (out) recall(out);
}

export function addScore(game: Game, points: number, at: Point): void {
  const wasBelow = game.score < PLAYER.extraLifeScore;
  game.score += points;
  if (wasBelow && game.score >= PLAYER.extraLifeScore) gainLife(game, at);
}

function recall(player: Player): void {
  player.status = 'returning';
  player.returnIn = PLAYER.returnDelay;
}
