import type { WeaponId } from './names';

export const STATE_NAMES = ['idle', 'charge', 'fire', 'fire_loop', 'attack', 'recover', 'reload', 'cooldown'] as const;
export type StateName = (typeof STATE_NAMES)[number];

/** One state of a weapon. The sprite, the rig and the rules all keep its time. */
export interface Clip {
  name: StateName;
  frames: number;
  fps: number;
  playback: 'static' | 'once' | 'loop';
}

/** Pixels, x to the right and y down. */
export type Pixel = readonly [x: number, y: number];

export interface Animation {
  /** The grip in the reference sprite. */
  grip: Pixel;
  /** The neutral pose's muzzle, or a melee weapon's contact point, in a frame. */
  tip: Pixel;
  melee: boolean;
  clips: readonly Clip[];
}

/** Pixels a side. */
export const SPRITE_SIZE = 64;
export const FRAME_SIZE = 128;
/** The grip in every frame. */
export const FRAME_GRIP: Pixel = [64, 64];

const STILL: Clip = { name: 'idle', frames: 1, fps: 1, playback: 'static' };
const once = (name: StateName, frames: number, fps: number): Clip => ({ name, frames, fps, playback: 'once' });
const loop = (name: StateName, frames: number, fps: number): Clip => ({ name, frames, fps, playback: 'loop' });

export const ANIMATIONS: Record<WeaponId, Animation> = {
  bit_pistol: {
    grip: [40, 42],
    tip: [41, 51],
    melee: false,
    clips: [STILL, once('fire', 6, 14), once('reload', 8, 10)],
  },
  combat_keyboard: {
    grip: [33, 47],
    tip: [62, 40],
    melee: true,
    clips: [STILL, once('attack', 6, 12), once('recover', 6, 12)],
  },
  usb_launcher: {
    grip: [42, 44],
    tip: [35, 55],
    melee: false,
    clips: [STILL, once('fire', 6, 12), once('reload', 8, 10)],
  },
  debug_hammer: {
    grip: [35, 46],
    tip: [53, 41],
    melee: true,
    clips: [STILL, once('attack', 6, 11), once('recover', 6, 11)],
  },
  ddos_shotgun: {
    grip: [44, 39],
    tip: [28, 55],
    melee: false,
    clips: [STILL, once('fire', 6, 12), once('reload', 8, 9)],
  },
  fiber_optic_laser: {
    grip: [43, 38],
    tip: [28, 60],
    melee: false,
    clips: [STILL, once('charge', 8, 11), once('fire', 6, 14), once('cooldown', 6, 9)],
  },
  packet_machine_gun: {
    grip: [45, 41],
    tip: [31, 51],
    melee: false,
    clips: [STILL, loop('fire_loop', 6, 15), once('reload', 8, 10)],
  },
  sql_injector: {
    grip: [43, 42],
    tip: [28, 53],
    melee: false,
    clips: [STILL, once('fire', 6, 13), once('reload', 8, 10)],
  },
  kernel_cannon: {
    grip: [46, 44],
    tip: [28, 45],
    melee: false,
    clips: [STILL, once('charge', 8, 10), once('fire', 6, 11), once('cooldown', 6, 8)],
  },
  malware_scythe: {
    grip: [47, 48],
    tip: [31, 37],
    melee: true,
    clips: [STILL, once('attack', 6, 12), once('recover', 6, 12)],
  },
  supreme_compiler: {
    grip: [46, 40],
    tip: [26, 57],
    melee: false,
    clips: [loop('idle', 4, 6), once('charge', 8, 10), once('fire', 6, 12), once('cooldown', 6, 8)],
  },
  formatter_9000: {
    grip: [46, 42],
    tip: [27, 52],
    melee: false,
    clips: [loop('idle', 6, 7), once('charge', 8, 10), once('fire', 6, 11), once('cooldown', 6, 8)],
  },
};

export function clipOf(weapon: WeaponId, state: StateName): Clip {
  const clip = ANIMATIONS[weapon].clips.find(({ name }) => name === state);
  if (!clip) throw new RangeError(`${weapon} has no state ${state}`);
  return clip;
}
