import type { SiegeStageId } from '../names';
import type { SiegeStage } from '../stage';
import citadel from './citadel';
import floe from './floe';
import foundry from './foundry';
import meadow from './meadow';
import saltmarsh from './saltmarsh';
import sirocco from './sirocco';

export const SIEGE_STAGES: Record<SiegeStageId, SiegeStage> = { meadow, saltmarsh, floe, sirocco, foundry, citadel };
