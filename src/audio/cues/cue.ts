import type { Recipe } from '../synth/render';

export interface Cue extends Recipe {
  /**
   * A `field` cue has a place, wanders a little in pitch and gives way to the alarm.
   * A `signal` is news for the player, and sounds the same from anywhere.
   */
  bus: 'field' | 'signal';
  /** Copies that may sound at once. One more takes the place of the oldest. */
  voices: number;
  /** Seconds of real time in which it is not repeated, however many ask for it and however fast the game runs. */
  spacing?: number;
  /** Shares a chord with other cues, so its pitch never wanders. */
  tuned?: boolean;
  /** Turns the field down while it sounds. */
  ducks?: boolean;
}

/** Cues by name. A name is also the seed of its cue's noise. */
export type CueBook<Name extends string = string> = Record<Name, Cue>;
