import { seconds } from '../time';
import type { BossKind, RaiderKind } from './names';

export const TRAITS = [
  'fast',
  'gunner',
  'plated',
  'swarm',
  'repairs',
  'shielded',
  'splits',
  'bounceImmune',
  'boss',
] as const;
export type Trait = (typeof TRAITS)[number];

export interface RaiderDefinition {
  /** Hit points in wave 1. */
  health: number;
  /** Tiles a second. */
  speed: number;
  /** Tiles. */
  radius: number;
  /** Hit points that the beacon loses when it gets there. */
  harm: number;
  /** Scrap in wave 1, and experience in any. */
  worth: number;
  /** Ticks after it before the next of its wave leaves a gate. */
  gap: number;
  /** The strength of its shells against a tank. At 0 it has no gun. */
  gun: number;
  traits: readonly Trait[];
}

const boss = { radius: 0.95, harm: 10, worth: 40, gap: seconds(2.5), gun: 2 };

export const RAIDERS: Record<RaiderKind, RaiderDefinition> = {
  scrapper: { health: 30, speed: 2, radius: 0.58, harm: 1, worth: 3, gap: seconds(0.9), gun: 1, traits: [] },
  skitter: { health: 20, speed: 3.6, radius: 0.58, harm: 1, worth: 3, gap: seconds(0.6), gun: 0.6, traits: ['fast'] },
  lancer: { health: 42, speed: 2, radius: 0.58, harm: 1, worth: 4, gap: seconds(1), gun: 2.2, traits: ['gunner'] },
  anvil: { health: 105, speed: 1.4, radius: 0.68, harm: 2, worth: 8, gap: seconds(1.5), gun: 1.4, traits: ['plated'] },
  mite: { health: 11, speed: 2.7, radius: 0.3, harm: 1, worth: 1, gap: seconds(0.16), gun: 0, traits: ['swarm'] },
  tinker: { health: 48, speed: 1.9, radius: 0.58, harm: 1, worth: 6, gap: seconds(0.9), gun: 0, traits: ['repairs'] },
  parasol: { health: 34, speed: 2, radius: 0.58, harm: 1, worth: 5, gap: seconds(0.9), gun: 0.8, traits: ['shielded'] },
  ferry: { health: 70, speed: 1.6, radius: 0.68, harm: 3, worth: 6, gap: seconds(1.5), gun: 0, traits: ['splits'] },
  lodestone: {
    health: 66,
    speed: 1.8,
    radius: 0.58,
    harm: 1,
    worth: 5,
    gap: seconds(1),
    gun: 0.8,
    traits: ['bounceImmune'],
  },
  juggernaut: { ...boss, health: 620, speed: 1.1, traits: ['boss', 'bounceImmune'] },
  hatchery: { ...boss, health: 700, speed: 1, traits: ['boss'] },
  douser: { ...boss, health: 600, speed: 1.1, traits: ['boss'] },
  bombard: { ...boss, health: 560, speed: 1.1, traits: ['boss', 'plated'] },
};

export const TRAIT_RULES = {
  /** The share of a hit that plate lets through. Steel towers, poison and the keepers' tanks ignore it. */
  plate: 0.4,
  /** Hits that a shield soaks up, however hard they are. */
  shield: 8,
  /** Hits more for each wave after the first. */
  shieldAWave: 0.75,
  /** A tinker mends each other raider within `radius` tiles by `share` of its hit points, every `interval` ticks. */
  repair: { radius: 3, share: 0.08, interval: seconds(1.5) },
  /** Mites that come out of a ferry. */
  brood: 5,
  /** The share of slowing, repair, a flare or a press that a boss feels. */
  bossFeels: 0.35,
} as const;

export interface Ability {
  /** Ticks from one use to the next warning. */
  rest: number;
  /** Ticks of warning. */
  warning: number;
  /** Tiles round the mark. */
  radius: number;
  /** Ticks that it lasts. */
  lasts: number;
}

export const ABILITIES: Record<BossKind, Ability> = {
  /** Charges, and nothing slows it. */
  juggernaut: { rest: seconds(8), warning: seconds(1.6), radius: 2, lasts: seconds(2) },
  /** Lets mites out. */
  hatchery: { rest: seconds(6), warning: seconds(1.4), radius: 2, lasts: 0 },
  /** Puts out the towers round it. */
  douser: { rest: seconds(8), warning: seconds(2), radius: 3.2, lasts: seconds(4) },
  /** Shells the spot where the nearest tank stood. */
  bombard: { rest: seconds(5), warning: seconds(1.8), radius: 2.4, lasts: 0 },
};

export const BOSS_RULES = {
  /** A factor on its speed. */
  charge: 3,
  /** Mites at each hatching. */
  hatch: 5,
  /** The strength of a bombardment, as a gun's. */
  bombardment: 7,
} as const;
