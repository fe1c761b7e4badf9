import type { TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Trigger } from '../../content/keys';
import { useDesk } from '../desk';

type Touch = TargetedPointerEvent<HTMLElement>;
type Handlers = Record<'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture', (event: Touch) => void> & {
  onTouchMove(event: TouchEvent): void;
};

/** Follows the latest finger to land on a control, wherever it slides, and reports null when it lifts or is lost. */
export function useFinger(report: (event: Touch | null) => void): Handlers {
  const finger = useRef<number | null>(null);
  // Another device hides the controls, and one that is gone never hears its finger lift.
  useLayoutEffect(() => () => void (finger.current !== null && report(null)), []);
  return {
    onPointerDown(event) {
      finger.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      report(event);
    },
    onPointerMove: (event) => event.pointerId === finger.current && report(event),
    // As `preventFlings` does for the field.
    onTouchMove: (event) => event.cancelable && event.preventDefault(),
    onLostPointerCapture({ pointerId }) {
      if (pointerId !== finger.current) return;
      finger.current = null;
      report(null);
    },
  };
}

/** The props of a button that pulls a trigger for as long as a finger is on it. */
export function useTrigger(which: Trigger): Handlers & { 'data-held': boolean } {
  const { thumbs } = useDesk();
  const [held, setHeld] = useState(false);
  const finger = useFinger((event) => {
    thumbs.trigger(!!event, which);
    setHeld(!!event);
  });
  return { ...finger, 'data-held': held };
}
