import type { QualityName } from '../content/choices';
import { SLOW_FRAME } from '../content/time';

/** Seconds of frames behind each verdict, and the fewest frames, so that one stall is never a verdict. */
const WINDOW = 1.5;
const FEWEST_FRAMES = 4;

/** Seconds. A frame this long is playable but not smooth, and may be the display's fault. */
const UNEVEN_FRAME = 1 / 45;
/** The share of its length that a frame must come down to, for medium to be worth its plainer picture. */
const WORTHWHILE = 0.85;
/** A frame more than this many times the median is a hitch, which no lower quality would mend. */
const HITCH = 2.5;

/** The mean without the hitches. A median won't do, as a display rounds each frame to whole refreshes. */
function usualLength(frames: number[]): number {
  const median = frames.sort((a, b) => a - b)[(frames.length - 1) >> 1] ?? 0;
  const usual = frames.filter((frame) => frame <= median * HITCH);
  return usual.reduce((sum, frame) => sum + frame) / usual.length;
}

/**
 * Finds the quality that a device can keep up with. It steps down while frames are slow. If they are only uneven on
 * high it tries medium, once, so that it never hunts.
 */
export class Governor {
  private frames: number[] = [];
  private total = 0;
  private loading = false;
  private tried = false;
  /** While medium is on trial, the frame's length that it has to beat. */
  private toBeat = Infinity;

  constructor(public quality: QualityName = 'high') {}

  /**
   * Takes a frame's length in seconds, and whether it ended with something still loading, and says whether the quality
   * changed. Loading slows the frames on both sides of that moment, on any device, so neither counts.
   */
  time(elapsed: number, loading: boolean = false): boolean {
    const wasLoading = this.loading;
    this.loading = loading;
    if (loading || wasLoading) return false;
    this.frames.push(elapsed);
    this.total += elapsed;
    if (this.total < WINDOW || this.frames.length < FEWEST_FRAMES) return false;
    const length = usualLength(this.frames);
    this.frames = [];
    this.total = 0;
    const before = this.quality;
    this.quality = this.verdict(length);
    return this.quality !== before;
  }

  private verdict(length: number): QualityName {
    const { quality, toBeat } = this;
    this.toBeat = Infinity;
    if (length > SLOW_FRAME) return quality === 'high' ? 'medium' : 'low';
    if (length > toBeat) return 'high';
    if (length <= UNEVEN_FRAME || quality !== 'high' || this.tried) return quality;
    this.tried = true;
    this.toBeat = length * WORTHWHILE;
    return 'medium';
  }
}
