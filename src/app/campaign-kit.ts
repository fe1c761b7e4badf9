import { isArmed } from '../sim/weapons/state';
import { CAMPAIGN_FACE } from '../ui/campaign-face';
import type { Kit } from './kit';
import type { Preferences } from './preferences';
import { CAMPAIGN_RULES } from './rules';

export function campaignKit(mode: 'classic' | 'endless', preferences: Preferences): Kit {
  return {
    rules: CAMPAIGN_RULES,
    face: CAMPAIGN_FACE,
    admit: (setup) => setup,
    // The stage that was left, or the one after it if it was won.
    after: ({ setup, phase }) => ({ stage: setup.stage + (phase === 'won' ? 1 : 0) }),
    best: () => preferences.best.value[mode === 'endless' && preferences.settings.value.arsenal ? 'arsenal' : mode],
    witness: (game) => preferences.recordScore(isArmed(game) ? 'arsenal' : mode, game.score),
  };
}
