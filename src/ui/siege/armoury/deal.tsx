import type { Ref, VNode } from 'preact';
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
import { say } from '../text/say';
import { tell } from './text/tell';
import { useLoadout } from './use-loadout';

/** Buy, or a Carry for each player. Buy turns into the first Carry, and so keeps the focus through a purchase. */
export function Deal({ weapon, first }: { weapon: WeaponId; first: Ref<HTMLButtonElement> }): VNode {
  const { treasury } = useSiegeDesk();
  const setup = useDesk().setup.value;
  const loadout = useLoadout();
  const price = WEAPONS[weapon].gold;
  const short = price > treasury.progress.value.gold;
  const buy = (): void => {
    treasury.dialog.value = { buy: { weapon } };
  };
  const label = say('named', { action: quote('buy'), name: weaponName(weapon) });
  return (
    <div class="deal row">
      {ownsWeapon(treasury.progress.value, weapon)
        ? loadout.map((carried, seat) => (
            <button
              key={seat}
              type="button"
              class="main"
              ref={seat === 0 ? first : null}
              aria-disabled={carried === weapon}
              onClick={() => treasury.carry(seat, weapon)}
            >
              {loadout.length > 1 ? <b>{seatName(setup, seat)}</b> : carried === weapon && <Icon name="check" />}{' '}
              {tell(carried === weapon ? 'carrying' : 'carry')}
            </button>
          ))
        : [
            <button key={0} type="button" class="main" ref={first} aria-label={label} data-short={short} onClick={buy}>
              {quote('buy')}
              <Amount of="gold" value={price} short={short} />
            </button>,
          ]}
    </div>
  );
}
