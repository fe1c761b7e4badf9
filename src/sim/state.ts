import type { EnemyKind } from '../content/enemies';
import type { Point, Stage } from '../content/stage';
import type { FIELD_EFFECTS, PLAYER_EFFECTS, SupplyKind } from '../content/supplies';
import type { Direction } from './command';
import type { GameEvent } from './events';
import type { Field } from './field';
import type { Random } from './random';
import type { Setup } from './setup';
import type { Arsenal, Hack } from './weapons/state';

export type Phase = 'opening' | 'playing' | 'won' | 'lost';

/** A player's place: 0 for player one, 1 for player two. */
export type Seat = number;

export interface Hull extends Point {
  /** Hulls, shells and supplies draw their ids from one count. */
  id: number;
  facing: Direction;
  /** Tiles a second. */
  velocity: Point;
  /** Hits left. */
  hits: number;
}

export interface Player extends Hull {
  seat: Seat;
  /** `out` waits for an extra life. Only an `active` tank is on the field. */
  status: 'active' | 'returning' | 'out';
  /** Ticks until a returning player appears. */
  returnIn: number;
  /** Cogs taken: an index into `GUNS`. */
  cogs: number;
  /** Ticks until it may fire. */
  reload: number;
  /** Ticks until it may drive. */
  stun: number;
  /** Ticks left of each. */
  effects: Record<(typeof PLAYER_EFFECTS)[number], number>;
  /** In this stage. */
  kills: Record<EnemyKind, number>;
  /** Supplies taken in this stage. */
  collected: number;
}

export interface Enemy extends Hull {
  kind: EnemyKind;
  /** Drops a supply when first hit. */
  carrier: boolean;
  /** Ticks of driving since it appeared, which set its temper. */
  age: number;
  /** The way that it means to leave `node`. */
  course: Direction;
  /** The route node at which it last chose. */
  node: number;
  /** Ticks without moving. */
  stuck: number;
  /** Ticks of roaming left before it goes back to its route. */
  detour: number;
  /** What weapons have taken of its next hit. */
  wear?: number;
  hack?: Hack;
}

/** An enemy announced at a gate. */
export interface Arrival {
  /** Its index in the wave. */
  place: number;
  gate: number;
  /** Ticks of warning left; below zero while the gate is occupied. */
  wait: number;
}

export interface Shell extends Point {
  id: number;
  /** The id of the hull that fired it. */
  owner: number;
  /** Null for an enemy's shell. */
  seat: Seat | null;
  facing: Direction;
  /** Tiles a second. */
  speed: number;
  heavy: boolean;
  /** Tiles flown. */
  flown: number;
  /** In Siege, that of the raider's gun. */
  strength?: number;
}

export interface Supply extends Point {
  id: number;
  kind: SupplyKind;
  /** Ticks left. */
  life: number;
}

/** A burning drum, at its tile's centre. */
export interface Fuse extends Point {
  /** Ticks to the blast. */
  wait: number;
  /** Who earns what the blast destroys. */
  seat: Seat | null;
}

export interface Beacon extends Point {
  lamps: number;
  /** Ticks in which it takes no hit. */
  grace: number;
  /** Ticks for which it counts as under attack. */
  alarm: number;
  /** Centres of the ring's tiles that are waiting for a hull to move before they are rebuilt. */
  unbuilt: Point[];
}

/** One stage of a run. It is plain JSON: a copy goes on to the same hash. */
export interface Game {
  setup: Setup;
  stage: Stage;
  phase: Phase;
  tick: number;
  random: Random;
  nextId: number;
  score: number;
  lives: number;
  field: Field;
  beacon: Beacon;
  players: Player[];
  enemies: Enemy[];
  shells: Shell[];
  supplies: Supply[];
  fuses: Fuse[];
  arrivals: Arrival[];
  /** Enemies of the wave announced so far. */
  announced: number;
  /** Ticks until the next may be announced. */
  nextArrival: number;
  /** Supplies still to be dealt before the next shuffle. */
  deck: SupplyKind[];
  /** Supplies that are due, and wait for a kind that isn't withheld. */
  owed: number;
  /** Ticks left of each. */
  effects: Record<(typeof FIELD_EFFECTS)[number], number>;
  /** Only where tanks carry weapons: in Siege, and in Endless with Arsenal on. */
  arsenal?: Arsenal;
  /** What happened in the last tick. */
  events: GameEvent[];
}
