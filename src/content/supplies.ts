import { seconds } from './time';

/** Every supply, with the colour of its ring on the field, on the radar and in the guide. */
export const SUPPLY_COLOURS = {
  cog: '#ffc44d',
  umbrella: '#6fd8ff',
  bell: '#b9b4ff',
  girder: '#c9d6dc',
  lifebuoy: '#7dee8e',
  flare: '#ff8a4d',
  ammo: '#e4ea62',
  repair: '#5fe6c4',
  magnet: '#ff8ac8',
  battery: '#7aa8ff',
} as const;

export type SupplyKind = keyof typeof SUPPLY_COLOURS;
export const SUPPLY_KINDS = Object.keys(SUPPLY_COLOURS) as SupplyKind[];

/** Ticks that each timed supply lasts. */
export const EFFECT_TICKS = {
  umbrella: seconds(12),
  bell: seconds(9),
  girder: seconds(16),
  ammo: seconds(14),
  magnet: seconds(20),
  battery: seconds(12),
} as const satisfies Partial<Record<SupplyKind, number>>;

export type EffectKind = keyof typeof EFFECT_TICKS;

/** The timed supplies that belong to the player who took them; the others belong to the field. */
export const PLAYER_EFFECTS = ['umbrella', 'ammo', 'magnet', 'battery'] as const satisfies EffectKind[];
export const FIELD_EFFECTS = ['bell', 'girder'] as const satisfies EffectKind[];

export const SUPPLY = {
  points: 500,
  /** Ticks on the field. */
  life: seconds(25),
  /** The last ticks of a supply or an effect, during which it blinks. */
  warning: seconds(3),
  /** Ticks between timed drops. */
  interval: seconds(20),
  /** Timed drops in a stage at most, so that stalling earns nothing. */
  timedDrops: 4,
  /** Places in the wave, from 1, of the enemies that drop a supply when hit. */
  carriers: [4, 11, 18] as readonly number[],
  /** Tiles. */
  halfWidth: 0.6,
  /** Tiles that a new supply keeps from players and other supplies, where the stage has room. */
  clearance: 3,
  /** Tiles. */
  magnetRange: 5,
  /** Hit points. */
  repair: 2,
} as const;
