declare module 'gifenc' {
  interface FrameOptions {
    palette?: number[][];
    /** Milliseconds. */
    delay: number;
    /** -1 plays once, and 0 for ever. */
    repeat: number;
    transparent: boolean;
    colorDepth: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
