import { seconds } from '../../content/time';
import { type Clip, clipOf, type StateName } from '../../content/weapons/animations';
import type { WeaponId } from '../../content/weapons/names';
import { WEAPONS } from '../../content/weapons/weapons';
import type { Arsenal, Mount } from './state';

export function createMount(weapon: WeaponId): Mount {
  return { weapon, state: 'idle', ticks: 0, ammo: WEAPONS[weapon].magazine, recharge: 0 };
}

export function createArsenal(weapons: readonly (WeaponId | null)[]): Arsenal {
  return { mounts: weapons.map((weapon) => weapon && createMount(weapon)), shots: [], charges: [], crates: [] };
}

/** Nothing stays in the air when a game ends, and no weapon is left halfway through a move. */
export function ceaseFire(arsenal: Arsenal): void {
  arsenal.shots.length = arsenal.charges.length = 0;
  for (const mount of arsenal.mounts) if (mount) renew(mount);
}

export function renew(mount: Mount): void {
  Object.assign(mount, createMount(mount.weapon));
}

/** A state lasts its frames at their rate, rounded to ticks. */
export function ticksOf({ frames, fps }: Clip): number {
  return seconds(frames / fps);
}

/** The state in which a weapon hits. */
export function strikes(state: StateName): boolean {
  return state === 'fire' || state === 'fire_loop' || state === 'attack';
}

/** Frames into the state, with their fraction: from 0 to just under its count. */
export function playhead({ weapon, state, ticks }: Mount): number {
  const clip = clipOf(weapon, state);
  const length = ticksOf(clip);
  return ((ticks % length) * clip.frames) / length;
}

/** The frame of the sprite that shows. */
export function frameOf(mount: Mount): number {
  return Math.floor(playhead(mount));
}

/** How ready a weapon with no magazine is, from 0 just after a hit to 1. While it charges, how far that has got. */
export function readiness(mount: Mount): number {
  const { weapon, state, ticks, recharge } = mount;
  const length = ticksOf(clipOf(weapon, state));
  const rest = WEAPONS[weapon].recharge;
  if (state === 'idle') return recharge === 0 ? 1 : 1 - recharge / (rest + ticksOf(clipOf(weapon, 'cooldown')));
  if (state === 'cooldown') return ticks / (length + rest);
  return strikes(state) ? 0 : ticks / length;
}
