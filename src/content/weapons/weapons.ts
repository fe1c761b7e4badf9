import { seconds } from '../time';
import type { WeaponId } from './names';

export interface Weapon {
  /** To unlock it in Siege. */
  gold: number;
  /** The damage of a hit, in shells of the tank's own gun. */
  power: number;
  /** Tiles from the tank's centre. */
  reach: number;
  /** The frames of its `fire`, `fire_loop` or `attack` state on which it hits. */
  hits: readonly number[];
  /** Shots between reloads. At 0 it has no magazine. */
  magazine: number;
  /** Ticks that a heavy weapon spends idle after its cooldown. */
  recharge: number;
}

const light = { magazine: 0, recharge: 0 };

export const WEAPONS: Record<WeaponId, Weapon> = {
  bit_pistol: { ...light, gold: 0, power: 0.52, reach: 16, hits: [1], magazine: 8 },
  combat_keyboard: { ...light, gold: 40, power: 0.55, reach: 3, hits: [3] },
  usb_launcher: { ...light, gold: 60, power: 0.68, reach: 10, hits: [1], magazine: 3 },
  debug_hammer: { ...light, gold: 60, power: 0.65, reach: 3.6, hits: [4] },
  ddos_shotgun: { ...light, gold: 80, power: 0.42, reach: 5.5, hits: [1], magazine: 3 },
  fiber_optic_laser: { ...light, gold: 100, power: 0.9, reach: 18, hits: [1] },
  packet_machine_gun: { ...light, gold: 100, power: 0.3, reach: 9, hits: [0, 2, 4], magazine: 24 },
  sql_injector: { ...light, gold: 120, power: 0.3, reach: 9, hits: [2], magazine: 1 },
  kernel_cannon: { ...light, gold: 140, power: 3.3, reach: 12, hits: [1], recharge: seconds(2) },
  malware_scythe: { ...light, gold: 140, power: 0.4, reach: 3.3, hits: [3] },
  supreme_compiler: { ...light, gold: 180, power: 0.72, reach: 11, hits: [0, 2, 4], recharge: seconds(1) },
  formatter_9000: { ...light, gold: 220, power: 4.5, reach: 26, hits: [2], recharge: seconds(10) },
};

/** What sets each weapon apart. Lengths are in tiles, speeds in tiles a second, and times in ticks. */
export const KNACKS = {
  bit_pistol: { speed: 44 },
  /** `arc` is the cosine of half the angle that a stroke covers. It bats shells from one frame up to the other. */
  combat_keyboard: { arc: 0.2, knock: 2.2, bats: [1, 6] },
  usb_launcher: { speed: 18, fuse: seconds(1.2), radius: 1.7 },
  /** The slam is a circle that ends at the weapon's reach. */
  debug_hammer: { radius: 1.9, stun: seconds(1.2) },
  ddos_shotgun: { arc: 0.85, slow: seconds(2.5) },
  fiber_optic_laser: { halfWidth: 0.25 },
  /** `scatter` is the most that a packet strays for each tile that it flies. */
  packet_machine_gun: { speed: 30, scatter: 0.07 },
  sql_injector: { speed: 26, turn: seconds(6) },
  kernel_cannon: { speed: 13, radius: 2.6 },
  /** An infection takes `bite` shells every `interval`, and on its host's death passes to all within `spread`. */
  malware_scythe: { arc: -0.35, lasts: seconds(4), interval: seconds(0.5), bite: 0.12, spread: 2.4 },
  /** Each burst leaves a mark where it lands. The third in one place builds a blast of `build` times its power. */
  supreme_compiler: { speed: 24, radius: 1.4, build: 3, buildRadius: 2.2, holds: seconds(1.5), link: 2.5 },
  formatter_9000: { halfWidth: 1 },
} as const satisfies Record<WeaponId, object>;

export const HACKS = {
  /** The share of its speed that a slowed enemy keeps. */
  slowPace: 0.5,
  /** Tiles a second. */
  knockSpeed: 12,
  /** Ticks after a knock or a stun in which an enemy takes only a share of another, so that no weapon holds a wave. */
  braced: seconds(2.8),
  bracedShare: 0.2,
  /** An enemy that was turned: ticks between its shots, their reach in tiles, their speed and their power. */
  turncoat: { reload: seconds(0.7), reach: 7, speed: 20, power: 0.48 },
} as const;

/** In the campaign, the hits of armour that a weapon takes for each shell of its power. */
export const CAMPAIGN_FORCE = 2;

/** Ticks of rest after which a magazine that isn't full is reloaded. */
export const TOP_UP = seconds(1.5);

/** Weapon crates, in the Endless campaign with Arsenal on. */
export const CRATES = {
  /** Ticks from a stage's start to the first, and between them. */
  first: seconds(5),
  interval: seconds(25),
  /** Ticks on the field. */
  life: seconds(22),
  /** Tiles. */
  halfWidth: 0.6,
} as const;
