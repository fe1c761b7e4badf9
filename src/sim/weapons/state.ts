import type { Point } from '../../content/stage';
import type { StateName } from '../../content/weapons/animations';
import type { WeaponId } from '../../content/weapons/names';
import type { Direction } from '../command';
import type { Game, Seat } from '../state';

/** The weapon on one tank. */
export interface Mount {
  weapon: WeaponId;
  state: StateName;
  /** Ticks since the state began. */
  ticks: number;
  /** Shots left in the magazine. */
  ammo: number;
  /** Ticks until a heavy weapon may charge again. */
  recharge: number;
}

/** What fires a projectile. A turncoat is an enemy that was turned. */
export type ShotKind =
  | Extract<
      WeaponId,
      'bit_pistol' | 'usb_launcher' | 'packet_machine_gun' | 'sql_injector' | 'kernel_cannon' | 'supreme_compiler'
    >
  | 'turncoat';

/** A weapon's projectile. */
export interface Shot extends Point {
  id: number;
  kind: ShotKind;
  seat: Seat;
  /** The unit step of its flight. */
  heading: Point;
  /** Tiles that it may still fly. */
  range: number;
}

/** A drive that has stuck, or a compiler's mark. */
export interface Charge extends Point {
  id: number;
  kind: 'usb_launcher' | 'supreme_compiler';
  seat: Seat;
  /** The id of the enemy that it rides on, or null on a wall or the ground. */
  host: number | null;
  /** Ticks until a drive bursts, or a mark fades. */
  wait: number;
  /** The bursts that a mark holds. */
  bursts: number;
}

/** What weapons have done to an enemy: ticks left of each. */
export interface Hack {
  knocked: number;
  stunned: number;
  braced: number;
  slowed: number;
  infected: number;
  turned: number;
  /** Nobody is turned twice. */
  patched: boolean;
  /** The way that it is knocked. */
  towards: Direction;
  /** Who earns what its infection or its shots do. */
  seat: Seat;
}

/** An enemy of either kind of game, as weapons see it. */
export interface Foe extends Point {
  id: number;
  hack?: Hack;
}

export interface Crate extends Point {
  id: number;
  weapon: WeaponId;
  /** Ticks left. */
  life: number;
}

export interface Arsenal {
  /** By seat. In the campaign a tank has none until it takes a crate. */
  mounts: (Mount | null)[];
  shots: Shot[];
  charges: Charge[];
  crates: Crate[];
}

export type Armed = Game & { arsenal: Arsenal };

export function isArmed(game: Game): game is Armed {
  return game.arsenal !== undefined;
}
