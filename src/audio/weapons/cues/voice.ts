import { clipOf, type StateName } from '../../../content/weapons/animations';
import type { WeaponId } from '../../../content/weapons/names';
import type { Cue } from '../../cues/cue';
import type { Layer, Sweep } from '../../synth/layer';

/** All that one weapon sounds like. Those named for a state sound as that state begins. */
export interface Voice {
  /** On a frame that hits. */
  shot: Cue;
  /** On what it touches. */
  impact: Cue;
  burst?: Cue;
  attack?: Cue;
  charge?: Cue;
  reload?: Cue;
  cooldown?: Cue;
}

/** A cue with a place. Its spacing keeps a fast game from turning it into a drone. */
export function cue(length: number, loudness: number, layers: readonly Layer[], drive?: number): Cue {
  return { bus: 'field', voices: 2, spacing: Math.min(0.2, length / 2), length, loudness, layers, drive };
}

/** A cue that lasts as long as a state. Its layers are written for that many seconds. */
export function during(weapon: WeaponId, state: StateName, loudness: number, play: (length: number) => Layer[]): Cue {
  const { frames, fps } = clipOf(weapon, state);
  return cue(frames / fps, loudness, play(frames / fps));
}

/** The weapons are electronic: a soft-edged pulse, where the tanks and towers have iron and powder. */
export function blip(at: number, length: number, pitch: Sweep, gain: number): Layer {
  return { wave: 'pulse', pitch, filter: { pass: 'low', hertz: 4200, q: 0.7 }, gain, at, length, decay: 16 };
}

/** Blips at these pitches, one every `gap` seconds. */
export function blips(at: number, gap: number, pitches: readonly number[], gain: number): Layer[] {
  return pitches.map((pitch, i) => blip(at + i * gap, Math.max(0.03, gap * 0.8), pitch, gain));
}

/** The same layer, growing to its end instead of dying away. */
export function swelling(layer: Layer): Layer {
  return { ...layer, decay: -14, attack: 0.03, release: 0.03 };
}
