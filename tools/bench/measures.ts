import { ALLOCATION } from './allocation';
import { BYTES } from './bytes';
import { FRAME_TIME } from './frame-time';
import { GEOMETRY } from './geometry';
import type { Measure } from './lab';
import { LATENCY } from './latency';
import { LEAKS } from './leaks';
import { MIX } from './mix';
import { RULES } from './rules';
import { SHADERS } from './shaders';

/** In the table's order. */
export const MEASURES: Record<string, Measure> = {
  bytes: BYTES,
  geometry: GEOMETRY,
  time: FRAME_TIME,
  rules: RULES,
  allocation: ALLOCATION,
  shaders: SHADERS,
  latency: LATENCY,
  leaks: LEAKS,
  mix: MIX,
};
