import type { VNode } from 'preact';
import { Cell } from './cell';
import type { Box } from './framing';
import type { Projector } from './projector';
import { Sign } from './sign';
import { say } from './text/say';

interface StripProps {
  projector: Projector;
  atlas: string;
  sweep: Box | null;
  /** The frames of this state that hit. */
  hits: readonly number[];
}

/** Every frame of the state that shows. One slider lies over them, so a finger, a key or a gamepad runs along it. */
export function Strip({ projector, atlas, sweep, hits }: StripProps): VNode {
  const { clip, row, frame } = projector.beat.value;
  return (
    <div class="strip">
      <div class="frames" style={{ '--frames': clip.frames }}>
        <input
          type="range"
          max={clip.frames - 1}
          value={frame}
          aria-label={say('frames')}
          aria-valuetext={say(hits.includes(frame) ? 'frameHits' : 'frame', { number: frame + 1, all: clip.frames })}
          onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
        />
        {Array.from({ length: clip.frames }, (_, index) => (
          <span key={index} data-shown={index === frame} data-hits={hits.includes(index)}>
            {sweep && <Cell atlas={atlas} row={row} frame={index} crop={sweep} />}
            {hits.includes(index) && <Sign name="hit" />}
          </span>
        ))}
      </div>
    </div>
  );
}
