import { computed } from '@preact/signals';
import { challengeLink } from '../storage/challenge';
import { dailyAt, dateOf, dayOfDaily } from '../storage/daily';
import { profileText } from '../storage/profile-text';
import type { SharingDesk } from '../ui/desk';
import { saveFile } from '../ui/files';
import type { Flow } from './flow';
import type { Lobby } from './lobby';
import type { Preferences } from './preferences';

/** What the screens need to hand a game or the profile to someone else, and to take one. */
export function sharingDesk(flow: Flow, lobby: Lobby, preferences: Preferences): SharingDesk {
  return {
    daily: computed(() => dayOfDaily(lobby.setup.value)),
    chooseDaily: () => lobby.choose(dailyAt(Date.now())),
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
