import type { VNode } from 'preact';
import type { Device } from '../../../content/keys';
import { humansOf } from '../../../sim/seats';
import type { Seat } from '../../../sim/state';
import { useDesk } from '../../desk';
import { pressable } from '../../parts/buttons';
import { t } from '../../text/translate';
import { LESSONS, useSiege, useSiegeDesk } from '../desk';
import { type KeyNames, useKeyNames } from '../parts/keycap';
import { say } from '../text/say';

/** Tabs go round each key's name, so that it can be found again in a translated sentence. */
const fenced = (keys: KeyNames): Record<string, string> =>
  Object.fromEntries(Object.entries(keys).map(([use, name]) => [use, `\t${name}\t`]));
const capped = (sentence: string): (VNode | string)[] =>
  sentence.split('\t').map((part, index) => (index % 2 ? <kbd key={index}>{part}</kbd> : part));

export function Prompt(): VNode | null {
  const { tutor, works } = useSiegeDesk();
  const { touching, plugged, device: last } = useDesk();
  const coop = humansOf(useSiege().setup) === 2;
  const keys = [useKeyNames(0), useKeyNames(1)].map(fenced);
  const lesson = tutor.lesson.value;
  if (!lesson) return null;
  // In co-op the last device changes at every press, so each seat's own is named.
  const deviceOf = (seat: Seat): Device =>
    touching.value && seat === 0 ? 'touch' : coop ? (plugged.value[seat] ? 'gamepad' : 'keyboard') : last.value;
  // Player one has the mouse on a shared keyboard. A gamepad's words for the cursor name only keys, so they fit player two.
  const isMouseless = (seat: Seat): boolean =>
    seat === 1 && deviceOf(0) === 'keyboard' && (lesson === 'build' || lesson === 'level');
  // A tower's panel takes the fire key, and the room for a line to each player.
  const inspecting = [0, 1].some((seat) => works.towerOn(works.plan(seat).plot));
  const how = (seat: Seat): string => {
    const { keyed, kind } = works.plan(seat);
    // A pointer keeps its tower in hand from the first lesson, but a cursor has to be opened again.
    const points = deviceOf(seat) === 'touch' || (kind && !keyed);
    if (lesson === 'bend') return say(points || inspecting ? 'lesson.bend.how' : 'lesson.bend.keyed', keys[seat]);
    // An open cursor would take the keys, and buy a tower with them.
    if (lesson === 'drive' && keyed) return say('lesson.stop', keys[seat]);
    return say(`lesson.${lesson}.${isMouseless(seat) ? 'gamepad' : deviceOf(seat)}`, keys[seat]);
  };
  const pupils = (coop ? [0, 1] : [0]).filter((seat) => !tutor.hasDone(lesson, seat));
  // A touch screen has room for one line, so there the players take turns.
  const shared = pupils.length === 2 && how(0) === how(1);
  const seats = pupils.slice(0, shared || touching.value ? 1 : 2);
  const isNamed = coop && !shared && !(touching.value && seats[0] === 0);
  return (
    <div class="prompt plate" data-lesson={lesson}>
      <button type="button" {...pressable(() => tutor.skip())}>
        {say('lesson.skip')}
      </button>
      <div aria-live="polite">
        <p class="label">{say('lesson.step', { number: LESSONS.indexOf(lesson) + 1, all: LESSONS.length })}</p>
        <h3>{say(`lesson.${lesson}.title`)}</h3>
        {seats.map((seat) => (
          <p key={seat} class="how">
            {isNamed && <b>{t('hud.seat', { number: seat + 1 })} · </b>}
            {capped(how(seat))}
          </p>
        ))}
        {lesson === 'build' && !coop && <p class="small">{say('lesson.calm')}</p>}
      </div>
    </div>
  );
}
