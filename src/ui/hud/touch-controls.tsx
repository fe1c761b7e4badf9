import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { WAYS, type Way } from '../../content/keys';
import { useDesk } from '../desk';
import { Icon } from '../parts/icon';
import { t } from '../text/translate';

type Touch = TargetedPointerEvent<HTMLElement>;
type Handlers = Record<'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture', (event: Touch) => void>;

/** The share of the pad's radius at which a thumb is at full travel. */
const TRAVEL = 0.6;

/** Follows the latest finger to land on a control, wherever it slides, and reports null when it lifts or is lost. */
function useFinger(report: (event: Touch | null) => void): Handlers {
  const finger = useRef<number | null>(null);
  return {
    onPointerDown(event) {
      finger.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      report(event);
    },
    onPointerMove: (event) => event.pointerId === finger.current && report(event),
    onLostPointerCapture({ pointerId }) {
      if (pointerId !== finger.current) return;
      finger.current = null;
      report(null);
    },
  };
}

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
    <div class="direction-pad" role="application" aria-label={t('keys.drive')} {...finger}>
      {WAYS.map((way) => (
        <span key={way} class={way} data-held={way === held}>
          <Icon name="arrow" />
        </span>
      ))}
    </div>
  );
}

function Trigger(): VNode {
  const { thumbs } = useDesk();
  const [held, setHeld] = useState(false);
  const finger = useFinger((event) => {
    thumbs.trigger(!!event, 'fire');
    setHeld(!!event);
  });
  return (
    <button type="button" class="trigger" tabIndex={-1} aria-label={t('keys.fire')} data-held={held} {...finger}>
      <Icon name="sights" />
    </button>
  );
}

export function TouchControls(): VNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only refuses the long-press menu
    <div class="touch-controls" onContextMenu={(event) => event.preventDefault()}>
      <DirectionPad />
      <Trigger />
    </div>
  );
}
