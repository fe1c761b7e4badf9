import { GUNS, type Gun, PLAYER } from '../../content/rules';
import { PLAYER_EFFECTS } from '../../content/supplies';
import { type Command, IDLE } from '../command';
import { spot } from '../events';
import { HEADINGS } from '../geometry';
import { cycle } from '../lists';
import { fire, shellsInFlight } from '../physics/ballistics';
import { drive, occupied, onIce } from '../physics/driving';
import { facingInward } from '../stages/places';
import type { Game, Player } from '../state';

export function gunOf(player: Player): Gun {
  return cycle<Gun>(GUNS, player.cogs);
}

export function canFire(game: Game, player: Player): boolean {
  const most = player.effects.ammo > 0 ? PLAYER.rapidShells : gunOf(player).shells;
  return player.reload === 0 && shellsInFlight(game, player) < most;
}

export function drivePlayers(game: Game, commands: readonly Command[]): void {
  for (const player of game.players) {
    if (player.status !== 'active') continue;
    for (const effect of PLAYER_EFFECTS) if (player.effects[effect] > 0) player.effects[effect]--;
    if (player.reload > 0) player.reload--;
    if (player.stun > 0) player.stun--;

    const command = commands[player.seat] ?? IDLE;
    const direction = player.stun > 0 ? null : command.direction;
    const speed = player.effects.battery > 0 ? PLAYER.boostedSpeed : PLAYER.speed;
    const { along, sign } = HEADINGS[player.facing];
    const leavesFullSpeed = direction !== player.facing && player.velocity[along] * sign >= speed;
    if (leavesFullSpeed && onIce(game, player)) game.events.push({ type: 'skidded', at: spot(player) });
    drive(game, player, direction, speed);

    if (command.fire && canFire(game, player)) {
      const { shellSpeed, heavy } = gunOf(player);
      fire(game, player, { seat: player.seat, speed: shellSpeed, heavy });
      player.reload = player.effects.ammo > 0 ? PLAYER.rapidReload : PLAYER.reload;
    }
  }
}

/** Puts waiting players back on their own start or, while a hull stands there, on the other. */
export function returnPlayers(game: Game): void {
  for (const player of game.players) {
    if (player.status !== 'returning' || --player.returnIn > 0) continue;
    const start = [player.seat, player.seat + 1]
      .map((seat) => cycle(game.stage.starts, seat))
      .find((place) => !occupied(game, place));
    if (!start) continue;
    player.status = 'active';
    player.x = start.x;
    player.y = start.y;
    player.facing = facingInward(start);
    player.hits = 1;
    player.effects.umbrella = PLAYER.returnShield;
    game.events.push({ type: 'playerReturned', at: spot(player), seat: player.seat });
  }
}
