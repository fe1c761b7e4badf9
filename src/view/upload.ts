import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Sends the graphics card only the filled start of a buffer. All changes to that buffer must go through it. */
export class Upload {
  private readonly range = { start: 0, count: 0 };

  constructor(private readonly buffer: BufferAttribute | InterleavedBuffer) {
    // One range is kept for good. three would drop it after each upload, and a new one is garbage in every frame.
    buffer.updateRanges.push(this.range);
    buffer.clearUpdateRanges = (): void => {};
  }

  first(numbers: number): void {
    this.range.count = numbers;
    this.buffer.needsUpdate = true;
  }
}
