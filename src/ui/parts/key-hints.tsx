import type { VNode } from 'preact';
import { isArmed } from '../../sim/weapons/state';
import { useDesk, useGame } from '../desk';
import { keyName } from '../text/key-names';
import { t } from '../text/translate';
import { type Hint, Hints } from './hints';

/** What to press, on the device that each player holds. Touch controls explain themselves. */
export function KeyHints({ players }: { players: number }): VNode | null {
  const { settings, device, plugged, touching } = useDesk();
  const { keys } = settings.value;
  const armed = useGame(isArmed);
  if (device.value === 'touch') return null;
  const onPad = device.value === 'gamepad';
  const handOf = (hand: 1 | 2, pad: boolean | undefined): [drive: string[], fire: string, weapon: string[]] =>
    pad
      ? [[t('keys.stick')], 'A', armed ? ['B'] : []]
      : [
          (['up', 'left', 'down', 'right'] as const).map((way) => keyName(keys[`${way}${hand}`])),
          keyName(keys[`fire${hand}`]),
          armed ? [keyName(keys[`weapon${hand}`])] : [],
        ];

  const [drive, fire, weapon] = handOf(1, onPad);
  const tanks: Hint[] =
    players === 1
      ? [
          [drive, t('keys.drive')],
          [[fire], t('keys.fire')],
          [weapon, t('keys.weapon')],
        ]
      : ([1, 2] as const)
          .slice(touching.value ? 1 : 0)
          .map((number) => [handOf(number, plugged.value[number - 1]).flat(), t('player', { number })]);
  const hints: Hint[] = [
    ...tanks,
    [[onPad ? 'Y' : keyName(keys.camera)], t('action.camera')],
    [[onPad ? t('keys.menu') : keyName(keys.pause)], t('action.pause')],
  ];
  return <Hints hints={hints.filter(([names]) => names.length > 0)} />;
}
