import type { ComponentChildren, VNode } from 'preact';
import { FullscreenButton, IconButton, MuteButton, useFocus } from '../parts/buttons';
import { Icon } from '../parts/icon';
import { figure, t } from '../text/translate';
import { type Exits, SPEEDS, type ViewerDesk } from './desk';
import { tell } from './text/tell';
import { Legend, Track } from './track';

/** A click leaves the focus alone, so that Space still pauses. */
const keepFocus = (event: Event): void => event.preventDefault();

function Pace({ desk, steps }: { desk: ViewerDesk; steps: -1 | 1 }): VNode {
  const label = tell(steps < 0 ? 'viewer.slower' : 'viewer.faster');
  const atEnd = !SPEEDS[SPEEDS.indexOf(desk.speed.value) + steps];
  return (
    <button
      type="button"
      class="square"
      aria-label={label}
      title={label}
      aria-disabled={atEnd}
      onClick={() => desk.hasten(steps)}
    >
      <Icon name={steps < 0 ? 'minus' : 'plus'} />
    </button>
  );
}

function Skip({ desk, steps }: { desk: ViewerDesk; steps: -1 | 1 }): VNode {
  const way = steps < 0 ? 'back' : 'ahead';
  const label = tell(`viewer.${way}`);
  return (
    <button
      type="button"
      class={`square skip ${way}`}
      aria-label={label}
      title={label}
      onPointerDown={keepFocus}
      onClick={() => desk.skip(steps)}
    >
      <Icon name="again" />
      10
    </button>
  );
}

/** The viewer's buttons, with a legend and a hint. */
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
        <Skip desk={desk} steps={-1} />
        <Skip desk={desk} steps={1} />
        <Track desk={desk} />
      </div>
      <div class="dials" onPointerDown={keepFocus}>
        <Pace desk={desk} steps={-1} />
        <output aria-label={tell('viewer.speed')}>{figure(desk.speed.value)}×</output>
        <Pace desk={desk} steps={1} />
        <button type="button" class="lens" title={t('action.camera')} onClick={() => desk.switchCamera()}>
          <Icon name="camera" />
          {tell(`camera.${desk.camera.value}`)}
        </button>
        <span class="extras">
          <MuteButton />
          <FullscreenButton />
        </span>
        <IconButton icon="download" label={t('replay.save')} onClick={exits.save} />
        <IconButton icon="close" label={t('action.close')} onClick={exits.leave} />
      </div>
      <p class="small">
        <Legend desk={desk} />
        {children}
      </p>
    </div>
  );
}
