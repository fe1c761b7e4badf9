import { useComputed } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../content/time';
import { cueNear, LANDMARK_KINDS } from '../../sim/replay/landmarks';
import { clockOf } from '../text/clock';
import type { ViewerDesk } from './desk';
import { tell } from './text/tell';

/** Pixels: how near to a mark a tap counts as on it, and how far a pointer may slip before it drags. */
const REACH = 10;
const SLIP = 4;
/** The most waves that each have a mark. Of more, only some do, or they would hatch the bar. */
const MOST_WAVES = 25;

const shareOf = (ticks: number, { length }: ViewerDesk): string =>
  `${((100 * ticks) / Math.max(1, length)).toFixed(1)}%`;

/** Where each stage begins, and the landmarks. Those that would lie on one another are drawn once. */
function Marks({ desk }: { desk: ViewerDesk }): VNode {
  let passed = 0;
  const starts = desk.recording.legs.slice(0, -1).map(({ ticks }) => {
    passed += ticks;
    return { kind: 'stage', position: passed };
  });
  const waves = desk.landmarks.value.filter(({ kind }) => kind === 'wave');
  const every = waves.length > MOST_WAVES ? 5 * Math.ceil(waves.length / 5 / MOST_WAVES) : 1;
  const others = desk.landmarks.value.filter(({ kind }) => kind !== 'wave');
  const marks = new Map(
    [...starts, ...waves.filter((_, index) => (index + 1) % every === 0), ...others].map(({ kind, position }) => {
      const left = shareOf(position, desk);
      return [kind + left, <i key={kind + left} data-mark={kind} style={{ left }} />];
    }),
  );
  return <>{[...marks.values()]}</>;
}

/** What the landmarks on the bar stand for. */
export function Legend({ desk }: { desk: ViewerDesk }): VNode {
  const shown = LANDMARK_KINDS.filter((kind) => desk.landmarks.value.some((mark) => mark.kind === kind));
  return (
    <>
      {shown.map((kind) => (
        <span key={kind} class="mark-key">
          <i data-mark={kind} />
          {tell(`viewer.${kind}`)}
        </span>
      ))}
    </>
  );
}

/** The bar to seek on. It shows what has been played, and what has been checked. */
export function Track({ desk }: { desk: ViewerDesk }): VNode {
  const played = useComputed(() => shareOf(desk.position.value, desk)).value;
  const checked = useComputed(() => shareOf(desk.checked.value, desk)).value;
  const clock = useComputed(() => clockOf(desk.position.value)).value;
  const whole = clockOf(desk.length);
  const pressedAt = useRef(0);
  const grip = ({ clientX, button }: PointerEvent): void => {
    pressedAt.current = clientX;
    desk.gripped.value = button === 0;
  };
  // On the window, as a drag may end anywhere.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const letGo = (): void => {
      desk.gripped.value = false;
    };
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, letGo, { signal: listening.signal });
    return () => listening.abort();
  }, [desk]);
  const release = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    // The directions go back to the free camera.
    currentTarget.blur();
    if (Math.abs(clientX - pressedAt.current) > SLIP) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const scale = desk.length / width;
    const cue = cueNear(desk.landmarks.value, (clientX - left) * scale, REACH * scale);
    if (cue !== null) desk.seek(cue);
  };
  return (
    <>
      <p class="clock">
        <b data-widest={whole}>{clock}</b> / {whole}
      </p>
      <div class="track" data-state={desk.state.value} style={{ '--played': played, '--checked': checked }}>
        <Marks desk={desk} />
        <input
          type="range"
          aria-label={tell('viewer.position')}
          aria-valuetext={clock}
          max={Math.ceil(desk.length / TICKS_PER_SECOND)}
          value={Math.ceil(desk.position.peek() / TICKS_PER_SECOND)}
          onPointerDown={grip}
          onPointerUp={release}
          onInput={({ currentTarget }) => desk.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
      </div>
    </>
  );
}
