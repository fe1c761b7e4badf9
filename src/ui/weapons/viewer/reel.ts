import { ANIMATIONS, type Clip, clipOf, type StateName } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import { cycle } from '../../../sim/lists';

/** One state, or all of a weapon's in turn. */
export type Programme = StateName | 'all';

/** One frame in its turn. */
export interface Beat {
  clip: Clip;
  /** Of the atlas. */
  row: number;
  frame: number;
}

/** What the viewer plays. A position on it counts beats, with their fraction. */
export interface Reel {
  beats: readonly Beat[];
  loops: boolean;
}

/** Seconds for which a looping state is shown among the others, at the least. */
const LOOP_SHOWN = 1;

function beatsOf(weapon: WeaponId, clip: Clip, times: number): Beat[] {
  const row = ANIMATIONS[weapon].clips.indexOf(clip);
  return Array.from({ length: clip.frames * times }, (_, index) => ({ clip, row, frame: index % clip.frames }));
}

export function reelOf(weapon: WeaponId, programme: Programme): Reel {
  if (programme !== 'all') {
    const clip = clipOf(weapon, programme);
    return { beats: beatsOf(weapon, clip, 1), loops: clip.playback === 'loop' };
  }
  const times = ({ playback, fps, frames }: Clip): number =>
    playback === 'loop' ? Math.ceil((LOOP_SHOWN * fps) / frames) : 1;
  // The idle goes last, so that a weapon moves as soon as it is chosen.
  const clips = ANIMATIONS[weapon].clips.toSorted((a, b) => Number(a.name === 'idle') - Number(b.name === 'idle'));
  return { beats: clips.flatMap((clip) => beatsOf(weapon, clip, times(clip))), loops: true };
}

export function beatAt({ beats }: Reel, position: number): Beat {
  return cycle(beats, Math.floor(position));
}

export function hasEnded({ beats, loops }: Reel, position: number): boolean {
  return !loops && position >= beats.length - 1;
}

/** Where a reel is some seconds later. One that doesn't loop stays on its last frame. */
export function advance(reel: Reel, position: number, seconds: number): number {
  let [at, left] = [position, seconds];
  while (!hasEnded(reel, at)) {
    const { fps } = beatAt(reel, at).clip;
    const next = Math.floor(at) + 1;
    if (at + left * fps < next) return at + left * fps;
    left = Math.max(0, left - (next - at) / fps);
    at = next % reel.beats.length;
  }
  return at;
}

/** The start of the beat `by` further on, going round at either end. */
export function stepped({ beats }: Reel, position: number, by: number): number {
  return (Math.floor(position) + by + beats.length) % beats.length;
}
