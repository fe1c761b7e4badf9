import { seconds } from '../time';
import type { TierName } from './names';

/** `base + linear × n + square × n²`, where n counts waves or levels from 0. */
export type Curve = readonly [base: number, linear: number, square: number];

export const MEDALS = ['bronze', 'silver', 'gold', 'diamond'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Tier {
  /** Clearing this wave earns the medal. */
  waves: number;
  medal: Medal;
  /** Gold, the first time on each stage. */
  prize: number;
  /** It goes on after the medal. */
  endless: boolean;
}

export const TIERS: Record<TierName, Tier> = {
  bronze: { waves: 20, medal: 'bronze', prize: 120, endless: false },
  silver: { waves: 30, medal: 'silver', prize: 150, endless: false },
  gold: { waves: 40, medal: 'gold', prize: 200, endless: false },
  endless: { waves: 75, medal: 'diamond', prize: 400, endless: true },
};

/** Kept for each wave that is cleared, whether the run is won or lost. */
export const GOLD_A_WAVE = 2;

export const SIEGE_BEACON = {
  health: 20,
  /** Lamp oil mends it at each wave whose number is a multiple of this. */
  oilEvery: 5,
  /** Tiles from its centre at which a raider has reached it. */
  reach: 1.5,
} as const;

export const WAVES = {
  /** Ticks to build in before the first wave, and after each that leaves the field clear. */
  first: seconds(40),
  between: seconds(10),
  /** Waves that may run at once, and raiders on the field. The rest wait at the gates. */
  mostRunning: 5,
  mostRaiders: 240,
  /** The factor on hit points at some waves, with straight lines between. After the last it grows with the wave's cube. */
  health: [
    [1, 1],
    [5, 1.7],
    [10, 3.2],
    [15, 5.8],
    [20, 10],
    [25, 21],
    [30, 40],
    [35, 68],
    [40, 105],
    [50, 190],
    [75, 520],
  ],
  /** A factor on the scrap from kills. */
  bounty: [1, 0.05, 0] as Curve,
  /** Scrap for clearing a wave. */
  pay: [25, 4, 0] as Curve,
  /** The share of that which calling it at the earliest adds. */
  earlyBonus: 0.5,
  /** Once a stage's written waves run out, they repeat from this one, more numerous by `swell` each time, up to `mostSwell`. */
  repeatFrom: 11,
  swell: 0.25,
  mostSwell: 3,
  /** Waves from a stage's last written boss to the next, and the least that the gap shrinks to. */
  bossGap: { first: 25, least: 2 },
} as const;

export const MARCH = {
  /** The cost of crossing an open plot. Each of a wall's 16 cells adds 1, so a whole wall is worth a 4-plot detour. */
  plotCost: 4,
  /** Ticks between a raider's shots at a wall. */
  dig: seconds(0.9),
  /** Times that selling and rebuilding may lengthen a raider's way before it climbs over towers. */
  patience: 2,
  /** Tiles off a plot's middle that a raider may drive where there is open ground beside it. */
  spread: 0.85,
} as const;

export const GUNNERY = {
  /** Tiles. */
  range: 7,
  /** Ticks between one raider's shots. */
  reload: seconds(2.2),
  /** Tiles a second. */
  shellSpeed: 9,
  /** Armour that a gun of strength 1 takes, by wave. */
  damage: [7, 0.9, 0] as Curve,
  /** The strength of a ram, as a gun's, and the ticks in which a tank takes no other. */
  ram: 2,
  ramGrace: seconds(0.6),
  /** Ticks for which a ram shoves a tank, at `shoveSpeed` tiles a second. */
  shove: seconds(0.15),
  shoveSpeed: 6,
} as const;

export const TANK = {
  /** By the commander's level. */
  damage: [3.6, 0, 0.5] as Curve,
  armour: [100, 18, 0] as Curve,
  /** The share of the damage that each of two tanks deals. */
  coopShare: 0.7,
  /** Ticks between shots. */
  reload: seconds(0.6),
  /** Tiles a second. */
  shellSpeed: 22.4,
  /** Tiles round a hit. Raiders there take `blastShare` of its damage. */
  blast: 1.1,
  blastShare: 0.4,
  /** Ticks from its loss to its return. */
  returnDelay: seconds(4),
} as const;

export const COMMANDER = {
  topLevel: 100,
  /** Experience from each level to the next. */
  experience: [36, 11, 0] as Curve,
} as const;

/** What supplies do here, where that differs from the campaigns. Their times are the same. */
export const SIEGE_SUPPLIES = {
  /** Experience between drops. */
  every: 90,
  /** Supplies on the field at once. */
  most: 4,
  /** Free levels for the tower nearest to the tank. */
  cog: 3,
  /** Hit points for the beacon. */
  lifebuoy: 3,
  /** The share of its full hit points that every raider loses. */
  flare: 0.3,
  /** Factors on the tank's fire rate, and on the scrap from kills. */
  ammo: 2,
  magnet: 2,
  /** Towers within `radius` tiles of the tank fire `rate` times as fast. */
  battery: { radius: 5, rate: 1.5 },
} as const;
