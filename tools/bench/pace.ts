import { TICKS_PER_SECOND } from '../../src/content/time';

/** Of the display that the benchmark stands in for. */
export const FRAMES_PER_SECOND = 60;
export const TICKS_PER_FRAME = TICKS_PER_SECOND / FRAMES_PER_SECOND;
