import { isBotAlone, isPartner } from '../sim/seats';
import { isArmed } from '../sim/weapons/state';
import { campaignFace } from '../ui/campaign-face';
import { Herald } from './herald';
import type { Kit } from './kit';
import type { Preferences } from './preferences';
import { CAMPAIGN_RULES } from './rules';

export function campaignKit(mode: 'classic' | 'endless', preferences: Preferences): Kit {
  const herald = new Herald();
  return {
    rules: CAMPAIGN_RULES,
    face: campaignFace(herald),
    admit: (setup) => setup,
    // The stage that was left, or the one after it if it was cleared.
    after: (game) => ({ stage: game.setup.stage + (game.phase === 'won' && !isBotAlone(game) ? 1 : 0) }),
    best: () => preferences.best.value[mode === 'endless' && preferences.settings.value.arsenal ? 'arsenal' : mode],
    witness(game) {
      herald.witness(game);
      if (game.setup.custom || isBotAlone(game)) return;
      preferences.recordScore(isArmed(game) ? 'arsenal' : mode, game);
      if (game.phase === 'won') preferences.recordWin(game.setup);
      for (const event of game.events) {
        // The bot's weapon is no lesson for the player.
        if (event.type !== 'weaponFired' || isPartner(game.setup, event.seat)) continue;
        if (!preferences.settings.value.arsenalTaught) preferences.change({ arsenalTaught: true });
      }
    },
  };
}
