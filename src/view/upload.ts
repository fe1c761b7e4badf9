import type { BufferAttribute, InterleavedBuffer, TypedArray } from 'three';

/** Sends the graphics card only the start of a buffer, as far as it has changed. All changes must go through it. */
export class Upload {
  private readonly range = { start: 0, count: 0 };

  constructor(private readonly buffer: BufferAttribute | InterleavedBuffer) {
    // One range is kept for good. A new one after each upload would be garbage in every frame.
    buffer.updateRanges.push(this.range);
    buffer.clearUpdateRanges = (): void => {
      this.range.count = 0;
    };
  }

  first(numbers: number): void {
    this.range.count = Math.max(this.range.count, numbers);
    this.buffer.needsUpdate = true;
  }
}

/** Writes numbers into an array of floats, and says whether that changed it. */
export function overwrite(array: TypedArray, at: number, numbers: readonly number[]): boolean {
  let changed = false;
  for (let index = 0; index < numbers.length; index++) {
    const old = array[at + index];
    array[at + index] = numbers[index] as number;
    changed ||= array[at + index] !== old;
  }
  return changed;
}
