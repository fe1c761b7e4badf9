import type { CardId, Hand } from '../../content/siege/cards';
import type { RaiderKind, SiegeStageId, Targeting, TierName, TowerKind } from '../../content/siege/names';
import type { Point } from '../../content/stage';
import type { Game } from '../state';
import type { Arsenal, Hack } from '../weapons/state';
import type { News } from './news';
import type { Plot } from './plots';

/** It stands on the centre of its plot. */
export interface Tower extends Point {
  id: number;
  kind: TowerKind;
  level: number;
  targeting: Targeting;
  /** It stands on a wall. */
  raised: boolean;
  /** Ticks until it may fire. */
  reload: number;
  /** Ticks until it is lit again. */
  doused: number;
  /** Scrap. */
  spent: number;
  fired: boolean;
  /** Hit points that raiders have lost to it. */
  dealt: number;
  kills: number;
}

/** Slowing, a burn or a poison. It is over when `ticks` is 0. */
export interface Ailment {
  ticks: number;
  strength: number;
  /** The id of the tower that earns its damage. */
  by: number;
}

export interface Raider extends Point {
  id: number;
  kind: RaiderKind;
  wave: number;
  /** At 0 it is gone, and leaves the list at the end of the tick. */
  health: number;
  fullHealth: number;
  /** Hits that its shield can still soak up. */
  shield: number;
  /** A hatchery's mites earn nothing, so that keeping it alive is no living. */
  earns: boolean;
  /** The unit step of its last move. */
  heading: Point;
  /** It drives from one plot to the next, to the point `goal` in it. */
  from: Plot;
  to: Plot;
  goal: Point;
  /** From -1 to 1 on each axis: the side of the way that it keeps to. */
  lane: Point;
  /** Its way to the beacon, in tiles. A wall counts as the detour that it is worth. */
  remaining: number;
  /** Ticks until it may fire, at a tank or a wall. */
  reload: number;
  /** Ticks until a tinker repairs, or a boss gives warning. */
  rest: number;
  /** Ticks left of a juggernaut's charge. */
  charging: number;
  slow: Ailment;
  burn: Ailment;
  poison: Ailment;
  /** The share more that it takes from each hit while poisoned. */
  weakness: number;
  /** Times that rebuilding after a sale has lengthened its way, and the count of sales at the last. */
  setbacks: number;
  salesSeen: number;
  /** It drives over towers. */
  climbing: boolean;
  hack?: Hack;
}

/** A tower's shot in flight. */
export interface Missile extends Point {
  id: number;
  kind: TowerKind;
  tower: number;
  damage: number;
  /** The raider that it follows, or null for a bomb, which falls on `goal`. */
  quarry: number | null;
  start: Point;
  goal: Point;
  /** Ticks flown. */
  age: number;
  /** The raiders that a disc has hit. */
  struck: number[];
}

/** Where a boss is about to use its ability. The boss stands still meanwhile. */
export interface Omen extends Point {
  boss: number;
  /** Ticks left. */
  wait: number;
}

export interface RunningWave {
  number: number;
  /** Still to leave the gates, the next one last. */
  queue: RaiderKind[];
  /** Ticks until it does. */
  wait: number;
  /** On the field. */
  alive: number;
}

/** What a siege adds to a player's tank. */
export interface Crew {
  /** The share of the armour that is left. */
  armour: number;
  /** Ticks in which it takes no ram. */
  ramGrace: number;
  /** The way that the last ram shoves it. */
  shove: Point;
  dealt: number;
}

export interface Commander {
  level: number;
  /** Towards the next level. */
  experience: number;
  /** Banked, and taken. */
  picks: number;
  picked: number;
  hand: Hand;
}

/**
 * One run of Siege. It shares the field, the tanks, their shells and the supplies with the campaigns, and leaves their
 * enemies, arrivals and fuses empty. It is plain JSON.
 */
export interface Siege extends Game {
  stageId: SiegeStageId;
  tier: TierName;
  /** The cards that were bought with gold. */
  unlocked: CardId[];
  /** The beacon's hit points. Its lamps follow them. */
  health: number;
  scrap: number;
  commander: Commander;
  crews: Crew[];
  arsenal: Arsenal;
  towers: Tower[];
  /** Counts changes to towers and cards, so that what is derived from them knows when it is stale. */
  refits: number;
  sales: number;
  raiders: Raider[];
  missiles: Missile[];
  omens: Omen[];
  /** The last wave that has begun, and the last up to which all are cleared. */
  wave: number;
  cleared: number;
  running: RunningWave[];
  /** Ticks to the next wave. It counts while none is running. */
  countdown: number;
  /** Raiders that have left a gate, and that have been destroyed. */
  sent: number;
  kills: number;
  /** Experience until the next supply. */
  nextSupply: number;
  /** Damage by each kind of tower, sold ones included. */
  dealt: Partial<Record<TowerKind, number>>;
  /** What happened in the last tick or order, beside `events`. */
  news: News[];
}

export function isSiege(game: Game): game is Siege {
  return game.setup.mode === 'siege';
}
