import './hud.css';
import { useDesk } from '../../desk';
import { type Fittings, fittings } from '../../hud/fittings';
import { HaulNotice } from './haul';
import { Holsters } from './holsters';
import { watchPixels } from './sprite';
import { WeaponTrigger } from './weapon-trigger';

const Arms: Fittings['Arms'] = ({ haul }) => (
  <div class="arms">
    <Holsters />
    {useDesk().screen.value === 'play' && <HaulNotice haul={haul} />}
  </div>
);

export function fitWeaponsToHud(): void {
  watchPixels(document.documentElement);
  fittings.value = { Arms, WeaponTrigger };
}
