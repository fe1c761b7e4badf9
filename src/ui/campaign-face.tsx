import type { Face } from './desk';
import { Hud } from './hud/hud';
import type { Tidings } from './hud/tidings';
import { Ending } from './screens/ending';
import { LastWord } from './screens/last-word';
import { Paused } from './screens/paused';
import { Lost, Won } from './screens/result';
import { Venue } from './screens/venue';
import { Stages } from './sheets/stages';
import { figure, t } from './text/translate';

/** The console in Classic and Endless. */
export function campaignFace(tidings: Tidings): Face {
  return {
    Hud: () => <Hud {...tidings} />,
    Venue,
    LastWord: () => <LastWord {...tidings} />,
    screens: { paused: Paused, won: Won, lost: Lost, ending: Ending },
    sheets: { stages: Stages },
    outcome({ phase, beacon, score }) {
      const outcome = phase === 'won' ? 'won' : beacon.lamps === 0 ? 'beaconOut' : 'noLives';
      return `${t(`result.${outcome}`)}. ${t('hud.score')} ${figure(score)}`;
    },
  };
}
