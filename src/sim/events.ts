import type { EnemyKind } from '../content/enemies';
import type { Point } from '../content/stage';
import type { SupplyKind } from '../content/supplies';
import type { Direction } from './command';
import type { Seat } from './state';
import type { WeaponEvent } from './weapons/events';

interface Details {
  opened: unknown;
  fired: { hull: number; seat: Seat | null; facing: Direction };
  /** A shell, or a drum's blast, took these cells. */
  wallBroken: { material: 'brick' | 'steel'; cells: Point[] };
  /** A shell ended on steel, the edge, a shield or another shell. */
  ricochet: unknown;
  /** A hull took a hit and survived it. */
  armourHit: { hull: number };
  enemyArrived: unknown;
  enemyDestroyed: { kind: EnemyKind; points: number };
  playerDestroyed: { seat: Seat };
  playerReturned: { seat: Seat };
  skidded: unknown;
  drumLit: unknown;
  drumBurst: unknown;
  beaconHit: { lamps: number };
  supplyDropped: { kind: SupplyKind };
  supplyTaken: { kind: SupplyKind; points: number };
  extraLife: unknown;
  won: unknown;
  lost: unknown;
}

/** One of the types in a table of details, with where it happened. */
export type EventOf<Table> = { [Type in keyof Table]: { type: Type; at: Point } & Table[Type] }[keyof Table];

export type TankEvent = EventOf<Details>;

/** Something for the eye or ear. The rules never read events. */
export type GameEvent = TankEvent | WeaponEvent;

/** A position that stays put when its owner moves on. */
export function spot({ x, y }: Point): Point {
  return { x, y };
}
