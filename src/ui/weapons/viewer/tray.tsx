import type { VNode } from 'preact';
import { cycle } from '../../../sim/lists';
import { figure } from '../../text/translate';
import { BACKGROUNDS, type Look, MARKS, SPEEDS, ZOOMS } from './look';
import { Sign } from './sign';
import { say } from './text/say';

const after = <Option,>(options: readonly Option[], now: Option): Option => cycle(options, options.indexOf(now) + 1);
const times = (factor: number): string => `${figure(factor)}×`;

/** The controls for judging the art. Zoom, background and speed go on to their next value at each press. */
export function Tray({ look, onChange }: { look: Look; onChange(look: Look): void }): VNode {
  const { zoom, background, speed } = look;
  const dial = (name: string, value: string, change: Partial<Look>): VNode => (
    <button type="button" class="dial" onClick={() => onChange({ ...look, ...change })}>
      <span>{name}</span> {value}
    </button>
  );
  return (
    <div class="tray">
      {dial(say('zoom'), zoom === 'fit' ? say('fit') : times(zoom), { zoom: after(ZOOMS, zoom) })}
      {dial(say('background'), say(`backgrounds.${background}`), { background: after(BACKGROUNDS, background) })}
      {dial(say('speed'), times(speed), { speed: after(SPEEDS, speed) })}
      {MARKS.map((mark) => (
        <button
          key={mark}
          type="button"
          data-mark={mark}
          aria-pressed={look[mark]}
          onClick={() => onChange({ ...look, [mark]: !look[mark] })}
        >
          <Sign name={mark} />
          {say(`marks.${mark}`)}
        </button>
      ))}
    </div>
  );
}
