import { SIEGE_STAGE_IDS, type SiegeStageId, TIER_NAMES, type TierName } from '../../content/siege/names';
import { cycle } from '../../sim/lists';
import type { Setup } from '../../sim/setup';
import { type Progress, recordOf } from '../../sim/siege/progress';

/** The hardest tier of a stage that is open. */
export function nextTier(progress: Progress, stage: SiegeStageId): TierName {
  return TIER_NAMES[recordOf(progress, stage).medals] ?? 'endless';
}

/** What a setup names. Without a tier, it means the next to be won. */
export function venueOf(setup: Setup, progress: Progress): { stage: SiegeStageId; tier: TierName } {
  const stage = cycle(SIEGE_STAGE_IDS, setup.stage - 1);
  return { stage, tier: setup.tier ?? nextTier(progress, stage) };
}
