import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../../content/colours';
import { humansOf } from '../../../sim/seats';
import type { Seat } from '../../../sim/state';
import { isArmed } from '../../../sim/weapons/state';
import { useDesk, useGame } from '../../desk';
import { Icon } from '../../parts/icon';
import { seatName } from '../../text/names';
import { t } from '../../text/translate';
import { weaponName } from '../text/names';
import { Sprite } from './sprite';
import { gaugeStyle, useReading, useWeaponKey } from './use-weapon';

function Holster({ seat }: { seat: Seat }): VNode | null {
  const [reading, key] = [useReading(seat), useWeaponKey(seat)];
  const setup = useGame((game) => game.setup);
  const tank = useGame((game) => game.players[seat]?.status);
  const owner = setup.players > 1 && <b style={{ color: SEAT_COLOURS[seat] }}>{seatName(setup, seat)} </b>;
  // The advice to find a crate is for people with a tank.
  if (!reading && (seat >= humansOf(setup) || tank === 'out')) return null;
  if (!reading)
    return (
      <li class="holster empty plate">
        <Icon name="crate" />
        <p>
          {owner}
          {t('arsenal.unarmed')}
        </p>
      </li>
    );
  const { weapon, state, frame, ammo, status } = reading;
  const counted = ammo !== null && status !== 'reloading';
  return (
    <li
      class="holster plate"
      data-status={status}
      data-away={tank !== 'active'}
      data-bot={seat >= humansOf(setup)}
      style={gaugeStyle(reading)}
    >
      <Sprite weapon={weapon} state={state} frame={frame} />
      <p class="weapon-name">
        {owner}
        {weaponName(weapon)}
      </p>
      <p class="weapon-status">
        {counted ? t('arsenal.ammo', { ammo }) : t(`arsenal.status.${status}`)}
        {key && <kbd>{key}</kbd>}
      </p>
      <span class="weapon-gauge" />
    </li>
  );
}

/** Each seat's weapon, moving as it does on the tank. The one that a thumb works is on its own button instead. */
export function Holsters(): VNode | null {
  const { touching } = useDesk();
  const game = useGame((shown) => shown);
  const seats = game.players.map(({ seat }) => seat).slice(touching.value ? 1 : 0);
  if (!isArmed(game) || seats.length === 0) return null;
  return (
    <ul class="holsters" aria-label={t('keys.weapon')}>
      {seats.map((seat) => (
        <Holster key={seat} seat={seat} />
      ))}
    </ul>
  );
}
