import { QUALITY_NAMES, type QualityName } from '../content/choices';

/** Seconds of frames behind each verdict, and the fewest frames, so that one stall is never a verdict. */
const WINDOW = 1.5;
const FEWEST_FRAMES = 4;
/** Seconds. Above a 30 Hz display's frame, which no lower quality would shorten. */
const SLOW_FRAME = 1 / 28;

/** Finds the quality that a device can keep up with. It starts high and only steps down, so that it never hunts. */
export class Governor {
  quality: QualityName = 'high';
  private frames: number[] = [];
  private total = 0;

  /** Takes a frame's length in seconds, and says whether the quality changed. */
  time(elapsed: number): boolean {
    this.frames.push(elapsed);
    this.total += elapsed;
    if (this.total < WINDOW || this.frames.length < FEWEST_FRAMES) return false;
    const median = this.frames.sort((a, b) => a - b)[(this.frames.length - 1) >> 1] ?? 0;
    this.frames = [];
    this.total = 0;
    const lower = QUALITY_NAMES[QUALITY_NAMES.indexOf(this.quality) - 1];
    if (median <= SLOW_FRAME || !lower) return false;
    this.quality = lower;
    return true;
  }
}
