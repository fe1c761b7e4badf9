import { seconds } from './time';

export const HULL = {
  /** Tiles. */
  halfWidth: 0.72,
  /** The deepest clip of a corner, in tiles, that a hull slides past. */
  slide: 0.5,
  /** Tiles a second, each second, that a hull gains or loses on ice. */
  iceGrip: 9,
} as const;

/** Tiles. Wide enough to hit any corner that a hull can't slide past. */
export const SHELL_HALF_WIDTH = 0.25;

export interface Gun {
  /** Tiles a second. */
  shellSpeed: number;
  /** Shells in flight at once. */
  shells: number;
  /** Destroys steel, and a whole tile of brick. */
  heavy: boolean;
}

/** The player's gun with no cog, then with one, two and three. */
export const GUNS = [
  { shellSpeed: 11.2, shells: 1, heavy: false },
  { shellSpeed: 22.4, shells: 1, heavy: false },
  { shellSpeed: 22.4, shells: 2, heavy: false },
  { shellSpeed: 22.4, shells: 2, heavy: true },
] as const satisfies Gun[];

export const PLAYER = {
  /** Tiles a second. */
  speed: 4.2,
  /** Tiles a second, with a battery. */
  boostedSpeed: 6.3,
  maxHits: 3,
  /** Ticks between shots. */
  reload: seconds(0.3),
  /** Ticks between shots, with ammo. */
  rapidReload: seconds(0.12),
  /** Shells in flight at once, with ammo. */
  rapidShells: 4,
  /** Ticks from a death to the return. */
  returnDelay: seconds(1.2),
  /** Ticks of shield after a return. */
  returnShield: seconds(3),
  /** Ticks for which a partner's shell stops a tank from driving. */
  stun: seconds(0.8),
  /** Shared at the start of a run. They include the tanks on the field. */
  lives: 3,
  extraLifeScore: 20_000,
} as const;

export const BEACON = {
  /** Hits that put it out. */
  lamps: 3,
  /** Ticks after a hit in which it takes no other, so that one volley costs one lamp. */
  grace: seconds(1.5),
  /** Tiles within which a broken brick raises the alarm. */
  alarmRange: 2.6,
  /** Ticks. */
  alarm: seconds(3),
} as const;

export const DRUM = {
  /** Ticks from a shell's hit to the blast: enough to reverse out of it. */
  fuse: seconds(0.7),
  /** Ticks from a neighbour's blast to its own. */
  chainFuse: seconds(0.15),
  /** Tiles, between centres. */
  radius: 2.4,
  /** Hits dealt to an enemy. A player takes one. */
  damage: 4,
} as const;

/** A figure that runs in a straight line from stage 1 to `WAVE.hardestStage`. */
export interface Ramp {
  first: number;
  last: number;
}

export const WAVE = {
  size: 20,
  /** Ticks of the opening tune, during which players drive and no enemy comes. */
  opening: seconds(4.333),
  /** Enemies on the field at once. */
  crowd: { solo: 4, coop: 6 },
  hardestStage: 35,
  /** Ticks between arrivals. */
  interval: { first: seconds(3.1), last: seconds(5 / 6) },
  /** Ticks taken off the interval in co-op. */
  coopHaste: seconds(1 / 3),
  /** Ticks of sparkle before an enemy appears. */
  warning: seconds(1),
} as const;

export const TEMPER = {
  /** Ticks for which a new enemy roams. */
  roam: { first: seconds(16), last: seconds(4) },
  /** Ticks for which it then hunts players, before it goes for the beacon. */
  hunt: { first: seconds(18), last: seconds(7) },
  /** Mean ticks between shots. */
  fireInterval: seconds(1),
  /** Chance that a roaming enemy turns off at a tile where it could go on. */
  turnChance: 0.14,
  /** Ticks stuck against a tank, or any wall while roaming, before it turns away. */
  patience: seconds(0.35),
  /** Ticks spent shooting at a wall on its route before it tries another way. */
  digPatience: seconds(4),
  /** Ticks of roaming after it turns away, at least and at most. */
  detour: [seconds(0.5), seconds(1.6)],
} as const;
