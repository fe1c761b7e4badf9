import type { StateName } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { frameOf, readiness } from '../../../sim/weapons/mount';
import type { Mount } from '../../../sim/weapons/state';

/** A gauge moves in this many steps, so that the HUD isn't drawn again for a change that nobody could see. */
const STEPS = 60;

/** All that the HUD shows of a weapon. */
export interface Reading {
  weapon: WeaponId;
  state: StateName;
  frame: number;
  /** Of its gauge, from 0 to 1. */
  fill: number;
  /** Shots left, or null if it has no magazine. */
  ammo: number | null;
  status: 'ready' | 'charging' | 'firing' | 'reloading' | 'resting';
}

export function readingOf(mount: Mount): Reading {
  const { weapon, state, ammo } = mount;
  const { magazine } = WEAPONS[weapon];
  const shown = { weapon, state, frame: frameOf(mount), status: statusOf(mount) };
  const progress = Math.floor(readiness(mount) * STEPS) / STEPS;
  if (magazine === 0) return { ...shown, ammo: null, fill: progress };
  // A reload fills the gauge from what was left.
  return { ...shown, ammo, fill: (ammo + (state === 'reload' ? progress * (magazine - ammo) : 0)) / magazine };
}

const STATUSES: Record<StateName, Reading['status']> = {
  idle: 'ready',
  charge: 'charging',
  fire: 'firing',
  fire_loop: 'firing',
  attack: 'firing',
  recover: 'resting',
  cooldown: 'resting',
  reload: 'reloading',
};

function statusOf({ state, recharge }: Mount): Reading['status'] {
  return recharge > 0 ? 'resting' : STATUSES[state];
}
