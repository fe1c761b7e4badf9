import { REPLAY_LIMITS, type ReplayFault } from '../../../content/replays';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../../content/siege/names';
import type { Stage } from '../../../content/stage';
import { cycle } from '../../../sim/lists';
import type { Setup } from '../../../sim/setup';
import { captionOf } from '../../siege/text/caption';
import { stageCaption } from '../../text/names';
import { tell } from './tell';

export function placeOf(setup: Setup, stage: Stage): string {
  if (setup.mode !== 'siege') return stageCaption({ setup, stage });
  return captionOf({ stageId: cycle(SIEGE_STAGE_IDS, setup.stage - 1), tier: setup.tier ?? TIER_NAMES[0] });
}

export function faultWords(name: string, fault: ReplayFault): string {
  return tell(`fault.${fault.fault}`, { ...REPLAY_LIMITS, ...fault, name });
}
