import { TICKS_PER_SECOND } from '../../content/time';
import { createRandom, fraction } from '../../sim/random';
import type { Game } from '../../sim/state';
import { CUES } from '../cues';
import type { Cue, CueBook } from '../cues/cue';
import { ENGINES, type EngineName } from '../cues/engines';
import { engineGains, type Heard, listen } from '../hearing';
import { Bank } from './bank';
import { EngineLoop } from './engine-loop';
import { createMaster, type Master } from './master';
import { type Take, Voice } from './voice';

const MIX = {
  /** Seconds within which a cue is not repeated, unless louder. The ticks of one frame all sound at one instant. */
  merge: 0.03,
  /** The most by which a field cue's speed differs from 1. */
  wander: 0.04,
  /** The field's gain under the alarm. */
  ducked: 0.35,
  /** Seconds: the time constants of a change of volume or a duck, and of the return from a duck. */
  fade: 0.015,
  recovery: 0.15,
} as const;

/** Plays a game into any context, live or offline. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #bank: Bank;
  readonly #master: Master;
  readonly #buses: Record<Cue['bus'], GainNode>;
  readonly #engines: Record<EngineName, EngineLoop>;
  readonly #random = createRandom('wander');
  readonly #cues = new Map<string, Cue>();
  /** Seconds, on the context's clock, before which each spaced cue stays silent. */
  readonly #rests = new Map<string, number>();
  #voices: Voice[] = [];
  /** What a pause cut short. Null while not paused. */
  #held: Take[] | null = null;
  /** The last tick heard. */
  #tick = 0;

  constructor(context: BaseAudioContext, gain = 1) {
    this.#context = context;
    this.#bank = new Bank(context);
    this.#master = createMaster(context, gain);
    this.#buses = { field: new GainNode(context), signal: new GainNode(context) };
    for (const bus of Object.values(this.#buses)) bus.connect(this.#master.input);
    this.#engines = {
      idling: new EngineLoop(this.#buses.field, this.#bank.get('idling', ENGINES.idling)),
      driving: new EngineLoop(this.#buses.field, this.#bank.get('driving', ENGINES.driving)),
    };
    this.learn(CUES);
  }

  /** Adds cues for `play`. A name that it knows already keeps its cue. */
  learn(cues: CueBook): void {
    const fresh = Object.entries(cues).filter(([name]) => !this.#cues.has(name));
    for (const [name, cue] of fresh) this.#cues.set(name, cue);
    this.#bank.prepare(fresh);
  }

  /** From 0 to 1. */
  setGain(gain: number): void {
    this.#master.volume.setTargetAtTime(gain, this.#context.currentTime, MIX.fade);
  }

  hear(game: Game): void {
    if (this.#held) return;
    this.#tick = game.tick;
    if (game.events.length === 0) return;
    for (const heard of listen(game)) this.play(heard);
  }

  follow(game: Game | null): void {
    const gains = engineGains(this.#held ? null : game);
    this.#engines.idling.fadeTo(gains.idling);
    this.#engines.driving.fadeTo(gains.driving);
  }

  setPaused(paused: boolean): void {
    if (paused === (this.#held !== null)) return;
    if (paused) {
      this.#held = this.#silence();
      this.play({ cue: 'pause', gain: 1, pan: 0 });
      return;
    }
    const held = this.#held ?? [];
    this.#held = null;
    // All else that began in the pause rings on, as the choice that it answers may be what ended the pause.
    this.#stop(this.#voices.find((voice) => voice.take.cue === 'pause'));
    // The opening goes on from the game's clock and not its own, so that no number of pauses can part them.
    for (const take of held) {
      this.#start(take.cue === 'opening' ? { ...take, offset: this.#tick / TICKS_PER_SECOND } : take);
    }
  }

  reset(): void {
    this.#silence();
    this.#rests.clear();
    this.#held = null;
  }

  /** Sounds a cue now, even in a pause. */
  play(heard: Heard): void {
    const { bus, voices, spacing, tuned } = this.#cue(heard.cue);
    const now = this.#context.currentTime;
    if (now < (this.#rests.get(heard.cue) ?? 0)) return;
    if (spacing) this.#rests.set(heard.cue, now + spacing);
    this.#voices = this.#voices.filter((voice) => voice.ends > now);
    const same = this.#voices.filter((voice) => voice.take.cue === heard.cue);
    const twin = same.find((voice) => now - voice.started < MIX.merge);
    if (twin && twin.take.gain >= heard.gain) return;

    this.#stop(twin ?? (same.length >= voices ? same[0] : undefined));
    const rate = bus === 'field' && !tuned ? 1 + MIX.wander * (2 * fraction(this.#random) - 1) : 1;
    this.#start({ ...heard, rate, offset: 0 });
  }

  #cue(name: string): Cue {
    const cue = this.#cues.get(name);
    if (!cue) throw new RangeError(`No cue "${name}" has been learned`);
    return cue;
  }

  #stop(stopped: Voice | undefined): void {
    stopped?.stop();
    this.#voices = this.#voices.filter((voice) => voice !== stopped);
  }

  #start(take: Take): void {
    const cue = this.#cue(take.cue);
    const buffer = this.#bank.get(take.cue, cue);
    if (take.offset >= buffer.duration) return;
    const voice = new Voice(this.#buses[cue.bus], buffer, take);
    this.#voices.push(voice);
    if (cue.ducks) this.#duckUntil(voice.ends);
  }

  #duckUntil(time: number): void {
    const now = this.#context.currentTime;
    const { gain } = this.#buses.field;
    gain.cancelScheduledValues(now);
    if (time > now) gain.setTargetAtTime(MIX.ducked, now, MIX.fade);
    gain.setTargetAtTime(1, time, MIX.recovery);
  }

  /** Stops everything, and returns what was still sounding. */
  #silence(): Take[] {
    const now = this.#context.currentTime;
    const sounding = this.#voices.filter((voice) => voice.ends > now);
    this.#voices = [];
    this.follow(null);
    this.#duckUntil(now);
    return sounding.map((voice) => voice.stop());
  }
}
