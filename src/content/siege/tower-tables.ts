import * as v from 'valibot';
import { EFFECTS_SCHEMA, TOWERS_SCHEMA } from './tower-schema';
import effects from './towerEffects.json' with { type: 'json' };
import towers from './towers.json' with { type: 'json' };

// The build runs this file and ships its results, so it may export only what JSON can hold.
export const TOWERS = v.parse(TOWERS_SCHEMA, towers);
export const TOWER_EFFECTS = v.parse(EFFECTS_SCHEMA, effects);
