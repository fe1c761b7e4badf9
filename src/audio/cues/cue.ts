import type { Recipe } from '../synth/render';

export interface Cue extends Recipe {
  /**
   * A `field` cue has a place, wanders a little in pitch and gives way to the alarm.
   * A `signal` is news for the player, and sounds the same from anywhere.
   */
  bus: 'field' | 'signal';
  /** Copies that may sound at once. One more takes the place of the oldest. */
  voices: number;
  /** Turns the field down while it sounds. */
  ducks?: boolean;
}
