import type { Ref, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { WeaponId } from '../../../content/weapons/names';
import { WEAPONS } from '../../../content/weapons/weapons';
import { humansOf } from '../../../sim/seats';
import { ownsWeapon } from '../../../sim/siege/progress';
import { useDesk } from '../../desk';
import { Icon } from '../../parts/icon';
import { seatName } from '../../text/names';
import { weaponName } from '../../weapons/text/names';
import { quote } from '../counters/text/quote';
import { useSiegeDesk } from '../desk';
import { Amount } from '../parts/amount';
import { Keycap } from '../parts/keycap';
import { say } from '../text/say';
import { tell } from './text/tell';
import { useLoadout } from './use-loadout';

/** Buy, or a Carry for each player. Buy turns into its buyer's Carry, and so keeps the focus through a purchase. */
export function Deal({ weapon, row }: { weapon: WeaponId; row: Ref<HTMLDivElement> }): VNode {
  const { treasury } = useSiegeDesk();
  const { setup, presser, device, plugged } = useDesk();
  const buyer = useRef(0);
  const loadout = useLoadout();
  const price = WEAPONS[weapon].gold;
  const short = price > treasury.progress.value.gold;
  const buy = (): void => {
    buyer.current = presser();
    treasury.dialog.value = { buy: { weapon } };
  };
  const label = say('named', { action: quote('buy'), name: weaponName(weapon) });
  const onPad = device.value === 'gamepad';
  const hasPad = (seat: number): boolean => onPad && (humansOf(setup.value) === 2 ? !!plugged.value[seat] : seat === 0);
  return (
    <div class="deal row" ref={row}>
      {ownsWeapon(treasury.progress.value, weapon)
        ? loadout.map((carried, seat) => (
            <button
              key={seat === buyer.current ? 'buyer' : seat}
              type="button"
              class="main"
              aria-disabled={carried === weapon}
              data-pad="build"
              data-seat={seat}
              onClick={() => treasury.carry(seat, weapon)}
            >
              {loadout.length > 1 ? <b>{seatName(setup.value, seat)}</b> : carried === weapon && <Icon name="check" />}{' '}
              {tell(carried === weapon ? 'carrying' : 'carry')}
              {carried !== weapon && hasPad(seat) && <Keycap of="build" />}
            </button>
          ))
        : [
            <button
              key="buyer"
              type="button"
              class="main"
              aria-label={label}
              data-short={short}
              data-pad="build"
              onClick={buy}
            >
              {quote('buy')}
              <Amount of="gold" value={price} short={short} />
              {onPad && <Keycap of="build" />}
            </button>,
          ]}
    </div>
  );
}
