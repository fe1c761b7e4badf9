import type { VNode } from 'preact';
import { type Countdown, hooksOf } from '../../../sim/siege/hooks';
import type { Siege } from '../../../sim/siege/state';
import { waveStatus } from '../../../sim/siege/wave-status';
import { useDesk } from '../../desk';
import { MuteButton, pressable, ToolButton } from '../../parts/buttons';
import { Icon } from '../../parts/icon';
import { t } from '../../text/translate';
import { useSiege, useSiegeDesk } from '../desk';
import { Glyph } from '../parts/glyph';
import { Keycap } from '../parts/keycap';
import { wholeSeconds } from '../text/figures';
import { say } from '../text/say';

/** Seconds before a hazard from which its line is coloured. */
const IMMINENT = 3;

function hazardOf(siege: Siege): (Omit<Countdown, 'ticks'> & { seconds: number }) | undefined {
  const countdown = hooksOf(siege).countdown?.(siege.tick);
  return countdown && { hazard: countdown.hazard, active: countdown.active, seconds: wholeSeconds(countdown.ticks) };
}

/** The one place to look for what comes next. */
export function Status(): VNode {
  const siege = useSiege((now) => [waveStatus(now), hazardOf(now)]);
  const [{ line, several }, event] = [waveStatus(siege), hazardOf(siege)];
  return (
    <div class="status plate">
      <p>{say('left' in line ? 'hud.left' : 'hud.soon', line)}</p>
      {several && <p>{say('hud.several', several)}</p>}
      {event && (
        <p class="hazard" data-active={event.active || event.seconds <= IMMINENT}>
          <Glyph name={event.active ? 'warning' : 'hazard'} />
          {say(`hazard.${event.hazard}.${event.active ? 'staying' : 'coming'}`, event)}
        </p>
      )}
    </div>
  );
}

export function Toolbar(): VNode {
  const { screen, pause, resume, switchCamera } = useDesk();
  const { post } = useSiegeDesk();
  const [speed, paused] = [post.speed.value, screen.value === 'paused'];
  const [pace, halt] = [say('hud.speed', { speed }), t(paused ? 'action.resume' : 'action.pause')];
  return (
    <div class="toolbar">
      <button
        type="button"
        class="square pace"
        aria-label={pace}
        title={pace}
        data-fast={speed > 1}
        {...pressable(() => post.hasten())}
      >
        {speed}×
        <Keycap of="speed" />
      </button>
      <ToolButton icon="camera" label={t('action.camera')} onClick={switchCamera} />
      <span class="roomy">
        <MuteButton />
      </span>
      <button
        type="button"
        class="square"
        aria-label={say('hud.menu')}
        title={say('hud.menu')}
        {...pressable(() => post.showMenu())}
      >
        <Glyph name="menu" />
        {paused && <Keycap of="menu" />}
      </button>
      <button type="button" class="square halt" aria-label={halt} title={halt} {...pressable(paused ? resume : pause)}>
        {paused ? <Glyph name="resume" /> : <Icon name="pause" />}
        <Keycap of="pause" />
      </button>
    </div>
  );
}
