export type StageFault =
  | 'bigFile'
  | 'encoding'
  | 'unreadable'
  | 'profile'
  | 'empty'
  | 'manyStages'
  | 'letter'
  | 'rowLength'
  | 'fewRows'
  | 'extraRow'
  | 'noBeacon'
  | 'beacon'
  | 'twice'
  | 'name'
  | 'biome'
  | 'wave'
  | 'waveSize'
  | 'place'
  | 'gates'
  | 'starts'
  | 'bigLink'
  | 'brokenLink'
  | 'newerLink';

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** Why a stage's file, text or link was refused. The text catalogues put it into words. */
export class StageError extends Error {
  constructor(
    readonly fault: StageFault,
    readonly values: Record<string, string | number> = {},
    readonly position?: Position,
  ) {
    super(fault);
  }
}
