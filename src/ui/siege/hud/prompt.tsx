import type { VNode } from 'preact';
import { humansOf } from '../../../sim/seats';
import { useDesk } from '../../desk';
import { pressable } from '../../parts/buttons';
import { LESSONS, useSiege, useSiegeDesk } from '../desk';
import { useKeyNames } from '../parts/keycap';
import { say } from '../text/say';

export function Prompt(): VNode | null {
  const { tutor } = useSiegeDesk();
  const { touching, plugged, device: last } = useDesk();
  const coop = humansOf(useSiege().setup) === 2;
  // In co-op the last device changes at every press. So a lesson names the keyboard, unless both have gamepads.
  const seat = plugged.value[0] ? 1 : 0;
  const held = plugged.value[seat] ? 'gamepad' : 'keyboard';
  const device = touching.value ? 'touch' : coop ? held : last.value;
  const keys = useKeyNames(seat);
  const lesson = tutor.lesson.value;
  if (!lesson) return null;
  return (
    <div class="prompt plate" data-lesson={lesson}>
      <div aria-live="polite">
        <p class="label">{say('lesson.step', { number: LESSONS.indexOf(lesson) + 1, all: LESSONS.length })}</p>
        <h3>{say(`lesson.${lesson}.title`)}</h3>
        <p class="how">{say(lesson === 'bend' ? 'lesson.bend.how' : `lesson.${lesson}.${device}`, keys)}</p>
      </div>
      <button type="button" {...pressable(() => tutor.skip())}>
        {say('lesson.skip')}
      </button>
    </div>
  );
}
