import type { Layer } from '../synth/layer';
import type { Instrument } from './instruments';

/** Semitones from the A of the same octave. */
const STEPS: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/** The pitch of a note such as `A4` or `F#5`. */
export function hertzOf(note: string): number {
  const [, letter = '', sharp, octave] = /^([A-G])(#?)(\d)$/.exec(note) ?? [];
  const step = STEPS[letter];
  if (step === undefined) throw new SyntaxError(`Not a note: ${note}`);
  return 440 * 2 ** (Number(octave) - 4 + (step + (sharp ? 1 : 0)) / 12);
}

export interface Playing {
  /** Seconds. */
  beat: number;
  gain: number;
  /** Seconds for which every note sounds, whatever its written length. */
  ring?: number;
}

/** Plays a line such as `D4:2 E4 | -:3`: a note or a rest, then its beats if not one. Bar lines are for the reader. */
export function phrase(instrument: Instrument, line: string, { beat, gain, ring }: Playing): Layer[] {
  const layers: Layer[] = [];
  let at = 0;
  for (const word of line.split(/[ |]+/)) {
    const [note = '', beats = '1'] = word.split(':');
    const length = Number(beats) * beat;
    if (note !== '-') layers.push(...instrument(at, ring ?? length, hertzOf(note), gain));
    at += length;
  }
  return layers;
}
