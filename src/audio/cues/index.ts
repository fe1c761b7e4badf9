import type { Cue } from './cue';
import { FIGHT } from './fight';
import { SIGNALS } from './signals';
import { TUNES } from './tunes';

export type CueName = keyof typeof TUNES | keyof typeof SIGNALS | keyof typeof FIGHT;

/** Every sound but the engines' loops. */
export const CUES: Record<CueName, Cue> = { ...TUNES, ...SIGNALS, ...FIGHT };
