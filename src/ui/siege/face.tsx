import './styles/parts.css';
import './styles/hud.css';
import './styles/banners.css';
import './styles/building.css';
import './styles/layout.css';
import './styles/compact.css';
import './styles/upright.css';
import './styles/crowded.css';
import './styles/aside.css';
import './styles/narrow.css';
import './styles/venue.css';
import './styles/result.css';
import './styles/cards.css';
import { computed, type ReadonlySignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Siege } from '../../sim/siege/state';
import type { Face } from '../desk';
import { hangPortraits } from '../parts/portrait-sheet';
import { type SiegeDesk, SiegeDeskContext } from './desk';
import { SiegeHud } from './hud/hud';
import { outcomeOf, Result } from './screens/result';
import { Venue } from './screens/venue';
import { Menu } from './sheets/menu';
import { Offer } from './sheets/offer';

/** The console in Siege. A pause has no screen: the field and the HUD stay in use. `counters` come later. */
export function siegeFace(desk: SiegeDesk, counters: ReadonlySignal<Face['sheets']>): Face {
  hangPortraits('.portrait.likeness', desk.portraits);
  const seated =
    (Part: FunctionComponent): FunctionComponent =>
    () => (
      <SiegeDeskContext.Provider value={desk}>
        <Part />
      </SiegeDeskContext.Provider>
    );
  // The campaigns' guide mustn't stand in while Siege's is on its way.
  const own = { menu: seated(Menu), offer: seated(Offer), guide: undefined };
  const sheets = computed(() => ({
    ...own,
    ...Object.fromEntries(Object.entries(counters.value).map(([name, Sheet]) => [name, seated(Sheet)])),
  }));
  return {
    Hud: seated(SiegeHud),
    Venue: seated(Venue),
    screens: { won: seated(Result), lost: seated(Result) },
    get sheets() {
      return sheets.value;
    },
    outcome: (game) => outcomeOf(game as Siege, desk.treasury.earnings.value),
  };
}
