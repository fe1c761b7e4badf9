import type { Setup } from '../sim/setup';
import { challengeLink } from '../storage/challenge';
import { dailyAt, dateOf, dayOfDaily } from '../storage/daily';
import { profileText } from '../storage/profile-text';
import type { SharingDesk } from '../ui/desk';
import { saveFile } from '../ui/files';
import type { Flow } from './flow';
import type { Lobby } from './lobby';
import type { Preferences } from './preferences';
import { rollSeed } from './seeds';

/** What the screens need to hand a game or the profile to someone else, and to take one. */
export function sharingDesk(flow: Flow, lobby: Lobby, preferences: Preferences): SharingDesk {
  /** What was chosen before today's run, for a second press to go back to. */
  let before: Partial<Setup> | undefined;
  return {
    isDaily: (setup) => dayOfDaily(setup) !== null,
    chooseDaily() {
      const [setup, now] = [lobby.setup.value, Date.now()];
      const { stage, seed, biome, arsenal } = setup;
      const chosen = dayOfDaily(setup) === dateOf(now);
      lobby.choose(chosen ? (before ?? { stage: 1, seed: rollSeed() }) : dailyAt(now));
      before = chosen ? undefined : { stage, seed, biome, arsenal };
    },
    challengeLink: () => challengeLink(location.href, flow.game.value.setup),
    exportProfile() {
      saveFile(`beaconhold-profile-${dateOf(Date.now())}.json`, profileText(preferences.latest()), 'application/json');
    },
    async importProfile(file) {
      const chunk = await import('./profile-import').catch((error: Error) => console.warn(error.message));
      return chunk ? chunk.importProfile(file, preferences) : null;
    },
  };
}
