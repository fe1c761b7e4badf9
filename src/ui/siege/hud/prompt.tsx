import type { VNode } from 'preact';
import { useDesk } from '../../desk';
import { pressable } from '../../parts/buttons';
import { LESSONS, useSiegeDesk } from '../desk';
import { useKeyNames } from '../parts/keycap';
import { say } from '../text/say';

export function Prompt(): VNode | null {
  const { tutor } = useSiegeDesk();
  const desk = useDesk();
  const device = desk.touching.value ? 'touch' : desk.device.value;
  const keys = useKeyNames();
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
