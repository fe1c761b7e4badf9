import type { VNode } from 'preact';
import type { Projector } from './projector';
import { Sign } from './sign';
import { say } from './text/say';

/** A frame back, play or pause, and a frame on. A still picture has no use for them, but they keep their places. */
export function Transport({ projector }: { projector: Projector }): VNode {
  const still = projector.reel.beats.length === 1;
  const idle = projector.ended.value && !still ? 'replay' : 'play';
  const key = (name: 'back' | 'on' | 'pause' | typeof idle, press: () => void): VNode => (
    <button type="button" class="square" aria-label={say(name)} title={say(name)} aria-disabled={still} onClick={press}>
      <Sign name={name} />
    </button>
  );
  return (
    <div class="transport">
      {key('back', () => projector.step(-1))}
      {key(projector.playing.value ? 'pause' : idle, () => projector.toggle())}
      {key('on', () => projector.step(1))}
    </div>
  );
}
