import { PLAYER } from '../../content/rules';
import { GUNNERY, SIEGE_SUPPLIES, TANK } from '../../content/siege/rules';
import { PLAYER_EFFECTS } from '../../content/supplies';
import { TICKS_PER_SECOND } from '../../content/time';
import { type Command, IDLE } from '../command';
import { spot } from '../events';
import { directionOf } from '../geometry';
import { fire } from '../physics/ballistics';
import { advance, drive } from '../physics/driving';
import type { Player } from '../state';
import { renew } from '../weapons/mount';
import { tankDef } from './commander';
import { curveAt } from './curve';
import type { Crew, Siege } from './state';

export function crewOf({ crews }: Siege, { seat }: Player): Crew {
  return crews[seat] as Crew;
}

export function activeTanks({ players }: Siege): Player[] {
  return players.filter(({ status }) => status === 'active');
}

export function driveTanks(siege: Siege, commands: readonly Command[]): void {
  for (const tank of siege.players) {
    if (tank.status !== 'active') continue;
    const { effects } = tank;
    const crew = crewOf(siege, tank);
    for (const effect of PLAYER_EFFECTS) if (effects[effect] > 0) effects[effect]--;
    if (tank.reload > 0) tank.reload--;
    if (crew.ramGrace > 0 && crew.ramGrace-- > GUNNERY.ramGrace - GUNNERY.shove) shove(siege, tank, crew);

    const command = commands[tank.seat] ?? IDLE;
    drive(siege, tank, command.direction, effects.battery > 0 ? PLAYER.boostedSpeed : PLAYER.speed);
    if (command.fire && tank.reload === 0) {
      fire(siege, tank, { seat: tank.seat, speed: TANK.shellSpeed, heavy: false });
      tank.reload = Math.round(tankDef(siege).reload / (effects.ammo > 0 ? SIEGE_SUPPLIES.ammo : 1));
    }
  }
}

function shove(siege: Siege, tank: Player, { shove }: Crew): void {
  const axis = Math.abs(shove.x) > Math.abs(shove.y) ? 'x' : 'y';
  advance(siege, tank, directionOf(axis, shove[axis]), GUNNERY.shoveSpeed / TICKS_PER_SECOND);
}

/** The armour that a gun of some strength takes in the current wave. */
export function gunDamage({ wave }: Siege, strength: number): number {
  return strength * curveAt(GUNNERY.damage, wave);
}

export function hurtTank(siege: Siege, tank: Player, damage: number): void {
  if (tank.effects.umbrella > 0) {
    siege.events.push({ type: 'ricochet', at: spot(tank) });
    return;
  }
  const crew = crewOf(siege, tank);
  crew.armour -= damage / tankDef(siege).armour;
  if (crew.armour > 0) siege.events.push({ type: 'armourHit', at: spot(tank), hull: tank.id });
  else wreckTank(siege, tank);
}

/** It always returns, with whole armour: there are no lives to lose. */
export function wreckTank(siege: Siege, tank: Player): void {
  Object.assign(crewOf(siege, tank), { armour: 1, ramGrace: 0 });
  tank.status = 'returning';
  tank.returnIn = TANK.returnDelay;
  tank.reload = tank.velocity.x = tank.velocity.y = 0;
  for (const effect of PLAYER_EFFECTS) tank.effects[effect] = 0;
  const mount = siege.arsenal.mounts[tank.seat];
  if (mount) renew(mount);
  siege.events.push({ type: 'playerDestroyed', at: spot(tank), seat: tank.seat });
}
