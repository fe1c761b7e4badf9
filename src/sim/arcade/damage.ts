import { ENEMIES } from '../../content/enemies';
import { spot } from '../events';
import { remove } from '../lists';
import type { Enemy, Game, Player, Seat } from '../state';
import { passOnInfection } from '../weapons/hacks';

import { addScore, loseLife } from './lives';

/** `seat` earns the points. A drum that an enemy lit earns nobody any. */
export function hurtEnemy(game: Game, enemy: Enemy, hits: number, seat: Seat | null): void {
  if (enemy.carrier) game.owed++;
  enemy.carrier = false;
  enemy.hits -= hits;
  if (enemy.hits > 0) {
    game.events.push({ type: 'armourHit', at: spot(enemy), hull: enemy.id });
    return;
  }
  remove(game.enemies, enemy);
  const player = seat === null ? undefined : game.players[seat];
  const points = player ? ENEMIES[enemy.kind].points : 0;
  if (player) player.kills[enemy.kind]++;
  game.events.push({ type: 'enemyDestroyed', at: spot(enemy), kind: enemy.kind, points });
  addScore(game, points, enemy);
  passOnInfection(game, enemy, () => game.enemies);
}

export function hurtPlayer(game: Game, player: Player): void {
  if (player.effects.umbrella > 0) game.events.push({ type: 'ricochet', at: spot(player) });
  else if (--player.hits > 0) game.events.push({ type: 'armourHit', at: spot(player), hull: player.id });
  else loseLife(game, player);
}
