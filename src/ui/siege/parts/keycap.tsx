import type { VNode } from 'preact';
import { humansOf } from '../../../sim/seats';
import type { Seat } from '../../../sim/state';
import { useDesk } from '../../desk';
import { keyName } from '../../text/key-names';
import { t } from '../../text/translate';

export type KeyNames = Record<
  'drive' | 'fire' | 'weapon' | 'build' | 'cards' | 'call' | 'speed' | 'pause' | 'menu',
  string
>;

/** What to press on the device that a player holds, or with no seat, on the one that was used last. */
export function useKeyNames(seat?: Seat): KeyNames {
  const { settings, device, plugged, frame } = useDesk();
  const { keys } = settings.value;
  const coop = humansOf(frame.peek().game.setup) === 2;
  if (coop && seat !== undefined ? plugged.value[seat] : device.value === 'gamepad')
    return {
      drive: t('keys.stick'),
      fire: 'A',
      weapon: 'B',
      build: 'X',
      cards: 'LB',
      call: 'LT',
      speed: 'RB',
      pause: t('keys.menu'),
      menu: 'B',
    };
  // With no seat named, the keys are those of whoever has no gamepad.
  const hand = coop && (seat === undefined ? plugged.value[0] : seat === 1) ? 2 : 1;
  return {
    drive: (['up', 'left', 'down', 'right'] as const).map((way) => keyName(keys[`${way}${hand}`])).join(' '),
    fire: keyName(keys[`fire${hand}`]),
    weapon: keyName(keys[`weapon${hand}`]),
    build: keyName(keys[`build${hand}`]),
    cards: keyName(keys.cards),
    call: keyName(keys.call),
    speed: keyName(keys.speed),
    pause: keyName(keys.pause),
    menu: 'Esc',
  };
}

/** The key on the corner of a button. */
export function Keycap({ of }: { of: keyof KeyNames }): VNode | null {
  const name = useKeyNames()[of];
  return useDesk().device.value === 'touch' ? null : (
    <span class="keycap" aria-hidden="true">
      {name}
    </span>
  );
}
