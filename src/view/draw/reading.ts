type Figure = number | boolean | { elements: number[] } | { toArray(into: Float32Array, at: number): unknown };
/** What a uniform may hold, other than a texture. */
export type Value = Figure | ArrayLike<Figure>;

/** No two values ever have the same edition, so one number says what a shader holds. */
let editions = 0;

/** A uniform's value as WebGL takes it. It is read once a frame, however many shaders use it. */
export class Reading {
  /** Changes whenever the numbers do. */
  edition = ++editions;
  numbers: Float32Array;
  /** The frame for which the numbers hold. */
  frame = -1;
  private spare: Float32Array;

  constructor(
    private readonly read: () => Value | undefined,
    length: number,
  ) {
    this.numbers = new Float32Array(length);
    this.spare = new Float32Array(length);
  }

  refresh(frame: number): this {
    const { numbers, spare } = this;
    this.frame = frame;
    flatten(this.read() ?? 0, spare, 0);
    let same = 0;
    while (same < numbers.length && numbers[same] === spare[same]) same++;
    if (same === numbers.length) return this;
    this.numbers = spare;
    this.spare = numbers;
    this.edition = ++editions;
    return this;
  }
}

const constants = new Map<string, Reading>();

/** Equal constants are one reading, so a shader isn't sent again what two materials agree on. */
export function constant(value: Value | undefined, length: number): Reading {
  const reading = new Reading(() => value, length).refresh(Number.MAX_SAFE_INTEGER);
  const key = reading.numbers.join();
  if (!constants.has(key)) constants.set(key, reading);
  return constants.get(key) as Reading;
}

function flatten(value: Value, into: Float32Array, at: number): void {
  if (typeof value !== 'object') into[at] = Number(value);
  else if ('elements' in value) into.set(value.elements, at);
  else if ('toArray' in value) value.toArray(into, at);
  else for (let i = 0; i < value.length; i++) flatten(value[i] as Figure, into, (i * into.length) / value.length);
}
