import type { Point } from '../../content/stage';
import type { StateName } from '../../content/weapons/animations';
import type { WeaponId } from '../../content/weapons/names';
import type { Direction } from '../command';
import type { EventOf, GameEvent } from '../events';
import type { Seat } from '../state';

interface Details {
  /** At the tank: its weapon began a state. */
  weaponMoved: { seat: Seat; weapon: WeaponId; state: StateName };
  /** At the tank, on a frame that hits. `reach` is how far a stroke, a cone, a beam or a lane really went, in tiles. */
  weaponFired: { seat: Seat; weapon: WeaponId; facing: Direction; reach: number };
  /** A shot ended, or a stroke, a cone or a beam touched an enemy. */
  weaponStruck: { kind: WeaponId | 'turncoat' };
  /** A drive, a slam, a kernel or a finished build. */
  weaponBurst: { weapon: WeaponId; radius: number };
  shellBatted: unknown;
  enemyTurned: unknown;
  turncoatFired: { towards: Point };
  infectionSpread: { to: Point[] };
  crateDropped: { weapon: WeaponId };
  crateTaken: { seat: Seat; weapon: WeaponId };
}

export type WeaponEvent = EventOf<Details>;

const TYPES: Record<WeaponEvent['type'], true> = {
  weaponMoved: true,
  weaponFired: true,
  weaponStruck: true,
  weaponBurst: true,
  shellBatted: true,
  enemyTurned: true,
  turncoatFired: true,
  infectionSpread: true,
  crateDropped: true,
  crateTaken: true,
};

export function isWeaponEvent(event: GameEvent): event is WeaponEvent {
  return event.type in TYPES;
}
