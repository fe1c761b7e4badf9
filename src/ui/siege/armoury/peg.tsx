import type { VNode } from 'preact';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { ownsWeapon } from '../../../sim/siege/progress';
import { useDesk } from '../../desk';
import { Icon } from '../../parts/icon';
import { seatName } from '../../text/names';
import { weaponName } from '../../weapons/text/names';
import { quote } from '../counters/text/quote';
import { useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Sprite } from './sprite';
import { tell } from './text/tell';
import { useLoadout } from './use-loadout';

function Standing({ weapon }: { weapon: WeaponId }): VNode {
  const progress = useSiegeDesk().treasury.progress.value;
  const setup = useDesk().setup.value;
  const loadout = useLoadout();
  const { gold } = WEAPONS[weapon];
  if (!ownsWeapon(progress, weapon)) return <Amount of="gold" value={gold} short={gold > progress.gold} />;
  const seats = loadout.flatMap((carried, seat) => (carried === weapon ? seatName(setup, seat) : []));
  if (seats.length > 0) return <b class="carrier">{loadout.length > 1 ? seats.join(' ') : tell('carried')}</b>;
  return (
    <>
      <Icon name="check" />
      <span class="unseen">{quote('shop.owned')}</span>
    </>
  );
}

/** A weapon on the rack, with its price, or who carries it. */
export function Peg({ weapon }: { weapon: WeaponId }): VNode {
  return (
    <>
      <Sprite weapon={weapon} />
      <span class="unseen">{weaponName(weapon)}</span>
      <span class="peg-tag">
        <Standing weapon={weapon} />
      </span>
    </>
  );
}
