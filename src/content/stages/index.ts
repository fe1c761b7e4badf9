import type { Stage } from '../stage';
import firstLight from './01-first-light';

export const CLASSIC_STAGES = [firstLight] as const satisfies Stage[];

export type ClassicStageId = (typeof CLASSIC_STAGES)[number]['id'];
