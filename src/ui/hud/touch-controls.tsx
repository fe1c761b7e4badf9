import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WAYS, type Way } from '../../content/keys';
import { useDesk } from '../desk';
import { Icon } from '../parts/icon';
import { t } from '../text/translate';
import { useFinger, useTrigger } from './fingers';
import { useFittings } from './fittings';

/** The share of the pad's radius at which a thumb is at full travel. */
const TRAVEL = 0.6;

function DirectionPad(): VNode {
  const { thumbs } = useDesk();
  const [held, setHeld] = useState<Way | null>(null);
  const finger = useFinger((event) => {
    if (event) {
      const { x, y, width } = event.currentTarget.getBoundingClientRect();
      const lean = (offset: number): number => ((2 * offset) / width - 1) / TRAVEL;
      thumbs.lean(lean(event.clientX - x), lean(event.clientY - y));
    } else thumbs.lean(0, 0);
    setHeld(thumbs.way);
  });
  return (
    <div class="direction-pad cover" role="application" aria-label={t('keys.drive')} {...finger}>
      {WAYS.map((way) => (
        <span key={way} class={way} data-held={way === held}>
          <Icon name="arrow" />
        </span>
      ))}
    </div>
  );
}

function Trigger(): VNode {
  return (
    <button type="button" class="trigger" tabIndex={-1} aria-label={t('keys.fire')} {...useTrigger('fire')}>
      <Icon name="sights" />
    </button>
  );
}

export function TouchControls(): VNode {
  const fitted = useFittings();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only refuses the long-press menu
    <div class="touch-controls" onContextMenu={(event) => event.preventDefault()}>
      <DirectionPad />
      <div class="triggers cover">
        {fitted && <fitted.WeaponTrigger />}
        <Trigger />
      </div>
    </div>
  );
}
