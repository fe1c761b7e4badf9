import type { Layer, Sweep } from '../synth/layer';

/** Sounds one note. Times are in seconds. */
export type Instrument = (at: number, length: number, hertz: number, gain: number) => Layer[];

/** Each partial's pitch, gain and length, as shares of the note's. */
type Partials = readonly (readonly [pitch: number, gain: number, length: number])[];

/** Hum, prime, a twin that beats against it, minor third, nominal and two overtones. */
const BELL: Partials = [
  [0.5, 0.25, 1],
  [1, 0.7, 1],
  [1.006, 0.25, 0.8],
  [1.19, 0.3, 0.5],
  [2, 0.5, 0.55],
  [2.98, 0.25, 0.3],
  [4.14, 0.14, 0.15],
];

/** No two are in tune, so it has a weight but no note. */
const PLATE: Partials = [
  [1, 1, 1],
  [1.47, 0.7, 0.8],
  [2.09, 0.6, 0.65],
  [2.83, 0.45, 0.45],
  [3.91, 0.3, 0.3],
];

const CHIME: Partials = [
  [1, 1, 1],
  [2, 0.3, 0.6],
  [3.01, 0.12, 0.3],
];

function struck(partials: Partials): Instrument {
  return (at, length, hertz, gain) =>
    partials.map(([pitch, share, lasts]) => ({
      wave: 'sine',
      pitch: hertz * pitch,
      gain: gain * share,
      at,
      length: length * lasts,
      decay: 44,
    }));
}

export const bell: Instrument = struck(BELL);
export const clang: Instrument = struck(PLATE);
export const chime: Instrument = struck(CHIME);

/** A squeezebox: two reeds, tuned slightly apart. */
export const reed: Instrument = (at, length, hertz, gain) => {
  const breath = { at, length, decay: 4, attack: 0.018, release: Math.max(0.04, length / 3) };
  return [
    { ...breath, wave: 'pulse', pitch: hertz, gain, filter: { pass: 'low', hertz: [2400, 1500], q: 0.8 } },
    { ...breath, wave: 'triangle', pitch: hertz * 1.005, gain: gain * 0.35 },
  ];
};

/** A plucked bass. */
export const pluck: Instrument = (at, length, hertz, gain) => [
  { wave: 'triangle', pitch: hertz, gain, at, length, decay: 16, attack: 0.006, release: 0.05 },
];

/** A foghorn: a root and a fifth that swell, then darken as the air runs out. */
export const horn: Instrument = (at, length, hertz, gain) =>
  [1, 1.503].map((interval) => ({
    wave: 'pulse',
    pitch: [hertz * interval, hertz * interval * 0.99],
    filter: { pass: 'low', hertz: [hertz * 9, hertz * 4], q: 1.6 },
    gain: gain / interval,
    at,
    length,
    decay: 3,
    attack: length * 0.15,
    release: length * 0.45,
  }));

/** The body of a blow: a falling tone, with just enough overtones for a small speaker. */
export function thump(at: number, length: number, pitch: Sweep, gain: number): Layer {
  return { wave: 'triangle', pitch, gain, at, length, decay: 34 };
}

/** A blast: all the noise below a cutoff. */
export function roar(at: number, length: number, hertz: Sweep, gain: number): Layer {
  return { wave: 'noise', filter: { pass: 'low', hertz, q: 0.9 }, gain, at, length, decay: 32 };
}

/** Something breaking: a band of noise. */
export function crunch(at: number, length: number, hertz: Sweep, gain: number): Layer {
  return { wave: 'noise', filter: { pass: 'band', hertz, q: 1.6 }, gain, at, length, decay: 28 };
}
