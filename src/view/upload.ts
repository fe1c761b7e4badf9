import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Sends the graphics card only the filled start of a buffer. `addUpdateRange` would make an object at each call. */
export class Upload {
  private readonly range = { start: 0, count: 0 };

  constructor(private readonly buffer: BufferAttribute | InterleavedBuffer) {}

  first(numbers: number): void {
    this.range.count = numbers;
    this.buffer.updateRanges[0] = this.range;
    this.buffer.needsUpdate = true;
  }
}
