import type { Layer, Sweep } from '../synth/layer';
import { crunch } from './instruments';

/** Moving air or steam: a band of noise that swells and dies away. A higher `q` whistles more. */
export function rush(at: number, length: number, hertz: Sweep, gain: number, q: number = 1): Layer {
  const filter = { pass: 'band', hertz, q } as const;
  return { wave: 'noise', filter, gain, at, length, decay: 4, attack: length * 0.35, release: length * 0.6 };
}

/** A pure tone that bends as it dies. */
export function whine(at: number, length: number, pitch: Sweep, gain: number): Layer {
  return { wave: 'sine', pitch, gain, at, length, decay: 26 };
}

/** A motor or a current: a pulse heard through a band. */
export function buzz(at: number, length: number, pitch: Sweep, hertz: Sweep, gain: number): Layer {
  return { wave: 'pulse', pitch, filter: { pass: 'band', hertz, q: 2 }, gain, at, length, decay: 10, attack: 0.006 };
}

/** A click at each of these times, in seconds. No two neighbours have the same pitch. */
export function clicks(times: readonly number[], hertz: number, gain: number): Layer[] {
  return times.map((at, i) => crunch(at, 0.03, hertz * (1 + 0.25 * Math.sin(i * 2.4)), gain));
}
