import { type Command, DIRECTIONS } from '../command';

/**
 * A track is one seat's commands as text. Each of the 20 is a letter, after the count of ticks that it is held for:
 * `90a12f` is 90 idle ticks, and 12 of driving north while firing. A count of 1 is left out.
 */
const LETTERS = 'abcdefghijklmnopqrst';
const WAYS = [null, ...DIRECTIONS];

/** By the place of their letters. */
export const COMMANDS: readonly Command[] = [...LETTERS].map((_, code) => ({
  direction: WAYS[code >> 2] ?? null,
  fire: (code & 1) > 0,
  weapon: (code & 2) > 0,
}));

export function codeOf({ direction, fire, weapon }: Command): number {
  return (WAYS.indexOf(direction) << 2) | (fire ? 1 : 0) | (weapon ? 2 : 0);
}

export class TrackWriter {
  private code = 0;
  private count = 0;

  constructor(private written: string = '') {}

  add(code: number): void {
    if (code !== this.code) {
      this.written = this.text;
      this.code = code;
      this.count = 0;
    }
    this.count++;
  }

  get text(): string {
    return this.count === 0 ? this.written : `${this.written}${this.count > 1 ? this.count : ''}${LETTERS[this.code]}`;
  }
}

function* stretches(track: string): Generator<[code: number, ticks: number]> {
  for (const [, count, letter] of track.matchAll(/(\d{0,9})(.)/gs))
    yield [LETTERS.indexOf(letter as string), Number(count || 1)];
}

/** NaN for text that is no track. */
export function ticksIn(track: string): number {
  let sum = 0;
  for (const [code, ticks] of stretches(track)) sum += code < 0 ? NaN : ticks;
  return sum;
}

/** The code of each tick's command. */
export function readTrack(track: string): Uint8Array {
  const codes = new Uint8Array(ticksIn(track));
  let at = 0;
  for (const [code, ticks] of stretches(track)) {
    codes.fill(code, at, at + ticks);
    at += ticks;
  }
  return codes;
}
