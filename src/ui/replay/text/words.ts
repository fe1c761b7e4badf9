import { REPLAY_LIMITS, type ReplayFault } from '../../../content/replays';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../../content/siege/names';
import type { Stage } from '../../../content/stage';
import { TICKS_PER_SECOND } from '../../../content/time';
import { cycle } from '../../../sim/lists';
import type { Setup } from '../../../sim/setup';
import { captionOf } from '../../siege/text/caption';
import { stageCaption } from '../../text/names';
import { tell } from './tell';

/** As `3:07`, or `1:03:07`. */
export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function placeOf(setup: Setup, stage: Stage): string {
  if (setup.mode !== 'siege') return stageCaption({ setup, stage });
  return captionOf({ stageId: cycle(SIEGE_STAGE_IDS, setup.stage - 1), tier: setup.tier ?? TIER_NAMES[0] });
}

export function faultWords(name: string, fault: ReplayFault): string {
  return tell(`fault.${fault.fault}`, { ...REPLAY_LIMITS, ...fault, name });
}
