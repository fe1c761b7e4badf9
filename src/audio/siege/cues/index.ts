import type { CueBook } from '../../cues/cue';
import { BOSS_CUES } from './bosses';
import { HAZARD_CUES } from './hazards';
import { ORDER_CUES } from './orders';
import { PROGRESS_CUES } from './progress';
import { RAIDER_CUES } from './raiders';
import { TOWER_CUES } from './towers';

const ALL = { ...TOWER_CUES, ...RAIDER_CUES, ...BOSS_CUES, ...HAZARD_CUES, ...ORDER_CUES, ...PROGRESS_CUES };

export type SiegeCueName = keyof typeof ALL;

export const SIEGE_CUES: CueBook<SiegeCueName> = ALL;
