import type { Command } from '../command';
import { spot } from '../events';
import type { Player } from '../state';
import { batShells } from './batting';
import { burnCharges } from './charges';
import { reachOf } from './coverage';
import { hitsNow, turnOver } from './cycle';
import type { Front } from './front';
import { sufferHacks } from './hacks';
import { flyShots } from './shots';
import type { Mount } from './state';
import { fireTurncoats } from './turncoats';
import { USES } from './uses';

/** The weapons' part of a tick. It comes after enemies have moved and before shells do, so that one can be batted. */
export function stepWeapons(front: Front, commands: readonly Command[]): void {
  const { players, arsenal } = front.game;
  sufferHacks(front);
  fireTurncoats(front);
  for (const tank of players) {
    const mount = arsenal.mounts[tank.seat];
    if (mount && tank.status === 'active') wield(front, tank, mount, commands[tank.seat]?.weapon ?? false);
  }
  burnCharges(front);
  flyShots(front);
}

function wield(front: Front, tank: Player, mount: Mount, trigger: boolean): void {
  const { events, field } = front.game;
  const { seat, facing } = tank;
  const { weapon } = mount;
  if (turnOver(mount, trigger)) events.push({ type: 'weaponMoved', at: spot(tank), seat, weapon, state: mount.state });
  batShells(front.game, tank, mount);
  if (!hitsNow(mount)) return;
  if (mount.ammo > 0) mount.ammo--;
  events.push({ type: 'weaponFired', at: spot(tank), seat, weapon, facing, reach: reachOf(field, tank, weapon) });
  USES[weapon](front, tank);
}
