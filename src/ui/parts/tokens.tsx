import type { VNode } from 'preact';
import { BEACON } from '../../content/rules';
import { t } from '../text/translate';
import { Icon, type IconName } from './icon';

/** A row of icons, of which the first `left` are lit. */
export function Tokens({
  icon,
  left,
  all,
  label,
}: {
  icon: IconName;
  left: number;
  all: number;
  label: string;
}): VNode {
  return (
    <div class="tokens" role="img" aria-label={label}>
      {Array.from({ length: all }, (_, index) => (
        <Icon key={index} name={icon} spent={index >= left} />
      ))}
    </div>
  );
}

export function Lamps({ lamps }: { lamps: number }): VNode {
  return <Tokens icon="lamp" left={lamps} all={BEACON.lamps} label={t('hud.lamps', { lamps })} />;
}
