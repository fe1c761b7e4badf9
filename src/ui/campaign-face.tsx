import type { ReadonlySignal } from '@preact/signals';
import type { Face } from './desk';
import type { Haul } from './hud/fittings';
import { Hud } from './hud/hud';
import { Ending } from './screens/ending';
import { Paused } from './screens/paused';
import { Lost, Won } from './screens/result';
import { Venue } from './screens/venue';
import { Guide } from './sheets/guide';
import { Stages } from './sheets/stages';
import { figure, t } from './text/translate';

/** The console in Classic and Endless. */
export function campaignFace(haul: ReadonlySignal<Haul | null>): Face {
  return {
    Hud: () => <Hud haul={haul} />,
    Venue,
    screens: { paused: Paused, won: Won, lost: Lost, ending: Ending },
    sheets: { stages: Stages, guide: Guide },
    outcome({ phase, beacon, score }) {
      const outcome = phase === 'won' ? 'won' : beacon.lamps === 0 ? 'beaconOut' : 'noLives';
      return `${t(`result.${outcome}`)}. ${t('hud.score')} ${figure(score)}`;
    },
  };
}
