import './styles/parts.css';
import './styles/hud.css';
import './styles/building.css';
import './styles/layout.css';
import './styles/compact.css';
import './styles/upright.css';
import './styles/stages.css';
import './styles/tiers.css';
import './styles/guide.css';
import './styles/result.css';
import './styles/cards.css';
import type { FunctionComponent } from 'preact';
import type { Siege } from '../../sim/siege/state';
import type { Face } from '../desk';
import { hangPortraits } from '../parts/portrait-sheet';
import { Armoury } from './armoury/armoury';
import { type SiegeDesk, SiegeDeskContext } from './desk';
import { SiegeHud } from './hud/hud';
import { outcomeOf, Result } from './screens/result';
import { Venue } from './screens/venue';
import { Guide } from './sheets/guide';
import { Menu } from './sheets/menu';
import { Offer } from './sheets/offer';
import { Shop } from './sheets/shop';
import { Stages } from './sheets/stages';

/** The console in Siege. A pause has no screen: the field and the HUD stay in use. */
export function siegeFace(desk: SiegeDesk): Face {
  hangPortraits('.portrait.likeness', desk.portraits);
  const seated =
    (Part: FunctionComponent): FunctionComponent =>
    () => (
      <SiegeDeskContext.Provider value={desk}>
        <Part />
      </SiegeDeskContext.Provider>
    );
  return {
    Hud: seated(SiegeHud),
    Venue: seated(Venue),
    screens: { won: seated(Result), lost: seated(Result) },
    sheets: {
      stages: seated(Stages),
      guide: seated(Guide),
      shop: seated(Shop),
      armoury: seated(Armoury),
      menu: seated(Menu),
      offer: seated(Offer),
    },
    outcome: (game) => outcomeOf(game as Siege, desk.treasury.earnings.value),
  };
}
