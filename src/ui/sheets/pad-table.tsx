import type { VNode } from 'preact';
import { Hints } from '../parts/hints';
import { t } from '../text/translate';

/** What a gamepad's buttons do. They can't be changed. */
export function PadTable(): VNode {
  return (
    <>
      <h2>{t('settings.gamepad')}</h2>
      <Hints
        hints={[
          [t('keys.stick'), t('keys.drive')],
          [['A', 'RT'], t('keys.fire')],
          ['B', t('keys.weapon')],
          ['Y', t('action.camera')],
          [t('keys.menu'), t('action.pause')],
          ['View', t('action.mute')],
          ['X', t('keys.build')],
          ['LB', t('keys.cards')],
          ['LT', t('keys.call')],
          ['RB', t('keys.speed')],
          [t('keys.rightStick'), t('keys.look')],
        ]}
      />
    </>
  );
}
