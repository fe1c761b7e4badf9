import { BYTES } from './bytes';
import { GEOMETRY } from './geometry';
import type { Measure } from './lab';
import { RULES } from './rules';

/** In the table's order. */
export const MEASURES: Record<string, Measure> = {
  bytes: BYTES,
  geometry: GEOMETRY,
  rules: RULES,
};
