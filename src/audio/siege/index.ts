import type { Siege } from '../../sim/siege/state';
import type { Sound } from '../sound';
import { SIEGE_CUES } from './cues';
import { gustOf, listenToNews } from './hearing';

/** Siege's own sound. The events that it shares with the campaigns are heard by `Sound.hear`. */
export class SiegeSound {
  readonly #sound: Pick<Sound, 'learn' | 'play'>;
  /** The last tick heard. */
  #tick = 0;

  constructor(sound: Pick<Sound, 'learn' | 'play'>) {
    this.#sound = sound;
    sound.learn(SIEGE_CUES);
  }

  /** Call it once after each tick, and once after each order between ticks. */
  hear(siege: Siege): void {
    // An order takes no time, so it raises no wind.
    const gust = siege.tick !== this.#tick && gustOf(siege);
    this.#tick = siege.tick;
    if (gust) this.#sound.play(gust);
    if (siege.news.length === 0) return;
    for (const heard of listenToNews(siege)) this.#sound.play(heard);
  }

  /** A menu's answer. */
  signal(cue: 'denied' | 'bought' | 'medal'): void {
    this.#sound.play({ cue, gain: 1, pan: 0 });
  }
}
