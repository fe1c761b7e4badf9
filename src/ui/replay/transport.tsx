import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../content/time';
import { IconButton, useFocus } from '../parts/buttons';
import { Icon } from '../parts/icon';
import { figure, t } from '../text/translate';
import type { Exits, ViewerDesk } from './desk';
import { tell } from './text/tell';
import { clockOf } from './text/words';

/** The bar to seek on. It shows what has been played, what has been checked, and where each stage begins. */
function Track({ desk }: { desk: ViewerDesk }): VNode {
  const { length, recording } = desk;
  const share = (ticks: number): string => `${((100 * ticks) / Math.max(1, length)).toFixed(1)}%`;
  const played = useComputed(() => share(desk.position.value)).value;
  const checked = useComputed(() => share(desk.checked.value)).value;
  const clock = useComputed(() => clockOf(desk.position.value)).value;
  let passed = 0;
  const starts = recording.legs.slice(0, -1).map(({ ticks }) => {
    passed += ticks;
    return share(passed);
  });
  return (
    <>
      <p class="clock">
        <b>{clock}</b> / {clockOf(length)}
      </p>
      <div class="track" data-state={desk.state.value} style={{ '--played': played, '--checked': checked }}>
        {[...new Set(starts)].map((left) => (
          <i key={left} style={{ left }} />
        ))}
        <input
          type="range"
          aria-label={tell('viewer.position')}
          aria-valuetext={clock}
          max={Math.ceil(length / TICKS_PER_SECOND)}
          value={Math.ceil(desk.position.peek() / TICKS_PER_SECOND)}
          onInput={({ currentTarget }) => desk.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
      </div>
    </>
  );
}

/** The viewer's buttons, with a hint under them. */
export function Transport({
  desk,
  exits,
  children,
}: {
  desk: ViewerDesk;
  exits: Exits;
  children: ComponentChildren;
}): VNode {
  const deed = desk.state.value === 'finished' ? 'again' : desk.paused.value ? 'play' : 'pause';
  const label = deed === 'pause' ? t('action.pause') : tell(`viewer.${deed}`);
  return (
    <div class="reel plate">
      <div class="winding">
        <button
          type="button"
          class="square"
          ref={useFocus()}
          aria-label={label}
          title={label}
          onClick={() => desk.toggle()}
        >
          <Icon name={deed} />
        </button>
        <Track desk={desk} />
      </div>
      {/* A click leaves the focus alone, so that Space still pauses. */}
      <div class="dials" onPointerDown={(event) => event.preventDefault()}>
        <IconButton icon="minus" label={tell('viewer.slower')} onClick={() => desk.hasten(-1)} />
        <output aria-label={tell('viewer.speed')}>{figure(desk.speed.value)}×</output>
        <IconButton icon="plus" label={tell('viewer.faster')} onClick={() => desk.hasten(1)} />
        <button type="button" class="lens" title={t('action.camera')} onClick={() => desk.switchCamera()}>
          <Icon name="camera" />
          {tell(`camera.${desk.camera.value}`)}
        </button>
        <IconButton icon="download" label={t('replay.save')} onClick={exits.save} />
        <IconButton icon="close" label={t('action.close')} onClick={exits.leave} />
      </div>
      <p class="small">{children}</p>
    </div>
  );
}
