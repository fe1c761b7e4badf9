import { REPLAY_LIMITS, type ReplayFault } from '../../../content/replays';
import { SIEGE_STAGE_IDS, TIER_NAMES } from '../../../content/siege/names';
import type { Stage } from '../../../content/stage';
import { cycle } from '../../../sim/lists';
import type { Setup } from '../../../sim/setup';
import type { Game, Phase } from '../../../sim/state';
import { captionOf } from '../../siege/text/caption';
import { stageCaption } from '../../text/names';
import { t } from '../../text/translate';
import { tell } from './tell';

export function placeOf(setup: Setup, stage: Stage): string {
  if (setup.mode !== 'siege') return stageCaption({ setup, stage });
  return captionOf({ stageId: cycle(SIEGE_STAGE_IDS, setup.stage - 1), tier: setup.tier ?? TIER_NAMES[0] });
}

/** How a run ended. Siege's Endless tier can only end with the beacon out, even with its medal, so that is no defeat. */
export function outcomeOf({ tier }: Setup, phase: Phase): string {
  if (phase === 'lost' && tier === 'endless') return t('result.beaconOut');
  return tell(`outcome.${phase === 'won' || phase === 'lost' ? phase : 'left'}`);
}

/** What a game on show has come to. A defeat is told by its cause, as on the result screen. */
export function verdictOf({ phase, beacon }: Game): string | null {
  if (phase === 'lost') return t(beacon.lamps === 0 ? 'result.beaconOut' : 'result.noLives');
  return phase === 'won' ? tell('outcome.won') : null;
}

export function faultWords(name: string, fault: ReplayFault): string {
  return tell(`fault.${fault.fault}`, { ...REPLAY_LIMITS, ...fault, name });
}
