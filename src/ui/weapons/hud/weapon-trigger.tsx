import type { VNode } from 'preact';
import { useGame } from '../../desk';
import { useTrigger } from '../../hud/fingers';
import { t } from '../../text/translate';
import { weaponName } from '../text/names';
import { Sprite } from './sprite';
import { gaugeStyle, useReading } from './use-weapon';

/** The touch button of player one's weapon. Its face is the sprite, and its rim the gauge. */
export function WeaponTrigger(): VNode {
  const reading = useReading(0);
  const away = useGame((game) => game.players[0]?.status !== 'active');
  return (
    <button
      type="button"
      class="weapon-trigger"
      tabIndex={-1}
      aria-label={t('keys.weapon')}
      aria-description={reading ? weaponName(reading.weapon) : t('arsenal.unarmed')}
      aria-disabled={!reading}
      data-status={reading?.status}
      data-away={away}
      style={reading ? gaugeStyle(reading) : undefined}
      {...useTrigger('weapon')}
    >
      {reading ? <Sprite weapon={reading.weapon} state={reading.state} frame={reading.frame} /> : t('arsenal.unarmed')}
    </button>
  );
}
