import { ANIMATIONS, type Clip, clipOf, type StateName } from '../../content/weapons/animations';
import { TOP_UP, WEAPONS } from '../../content/weapons/weapons';
import { frameOf, strikes, ticksOf } from './mount';
import type { Mount } from './state';

/** Moves a weapon on by a tick, and says whether it began a state. Once begun, a state runs to its end. */
export function turnOver(mount: Mount, trigger: boolean): boolean {
  const { weapon, state } = mount;
  mount.ticks++;
  if (mount.recharge > 0) mount.recharge--;
  if (state !== 'idle' && mount.ticks < ticksOf(clipOf(weapon, state))) return false;
  if (state === 'reload') mount.ammo = WEAPONS[weapon].magazine;
  if (state === 'cooldown') mount.recharge = WEAPONS[weapon].recharge;

  const next = sequel(mount) ?? choice(mount, trigger);
  if (state === 'idle' && next === 'idle') return false;
  mount.state = next;
  mount.ticks = 0;
  return true;
}

/** True in the first tick of each frame that hits. */
export function hitsNow(mount: Mount): boolean {
  if (!strikes(mount.state)) return false;
  const frame = frameOf(mount);
  if (!WEAPONS[mount.weapon].hits.includes(frame)) return false;
  return mount.ticks === 0 || frameOf({ ...mount, ticks: mount.ticks - 1 }) !== frame;
}

/** The state that must follow, whatever the player does. */
function sequel({ weapon, state, ammo }: Mount): StateName | null {
  const { magazine } = WEAPONS[weapon];
  if (magazine > 0) return ammo === 0 ? 'reload' : null;
  if (state === 'charge') return 'fire';
  if (state === 'fire') return 'cooldown';
  return state === 'attack' ? 'recover' : null;
}

function choice({ weapon, state, ticks, ammo, recharge }: Mount, trigger: boolean): StateName {
  if (trigger && recharge === 0) return (ANIMATIONS[weapon].clips[1] as Clip).name;
  return state === 'idle' && ticks >= TOP_UP && ammo < WEAPONS[weapon].magazine ? 'reload' : 'idle';
}
