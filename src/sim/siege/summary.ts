import type { TierName } from '../../content/siege/names';
import { type Summary, summarise } from '../summary';
import type { Siege } from './state';
import { raidersLeft } from './wave-status';

export interface SiegeSummary extends Summary {
  tier: TierName;
  wave: number;
  cleared: number;
  health: number;
  scrap: number;
  /** The commander's. */
  level: number;
  picks: number;
  towers: { kind: string; x: number; y: number; level: number }[];
}

export function summariseSiege(siege: Siege): SiegeSummary {
  const { stageId, tier, wave, cleared, health, scrap, commander, towers } = siege;
  // Without the last tick's happenings, the hash is the same whether an order came with a tick or before it.
  const quiet: Siege = { ...siege, events: [], news: [] };
  return {
    ...summarise(quiet),
    stage: stageId,
    enemiesLeft: raidersLeft(siege),
    tier,
    wave,
    cleared,
    health,
    scrap,
    level: commander.level,
    picks: commander.picks,
    towers: towers.map(({ kind, x, y, level }) => ({ kind, x, y, level })),
  };
}
